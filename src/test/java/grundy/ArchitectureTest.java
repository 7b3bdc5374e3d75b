package grundy;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import grundy.cli.Main;
import grundy.engine.judge.GradeResult;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each may use only those after it. */
  private static final List<String> ROOMS =
      List.of(
          "cli",
          "web",
          "cluster",
          "classroom",
          "view",
          "store",
          "authoring",
          "formats",
          "engine",
          "games",
          "problem",
          "io");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation())
          .that(JavaClass.Predicates.resideInAPackage("grundy.."));

  @Test
  void everyClassIsInARoom() {
    classes().should().resideInAnyPackage(packages(ROOMS)).check(MAIN);
  }

  @Test
  void aRoomUsesOnlyThoseBelowIt() {
    for (int room = 1; room < ROOMS.size(); room++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(ROOMS.subList(room, room + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(ROOMS.subList(0, room)))
          .check(MAIN);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("grundy.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theEngineNamesNoProblem() {
    noClasses()
        .that()
        .resideInAPackage("grundy.engine..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("grundy.games..")
        .check(MAIN);
  }

  @Test
  void codeThatRunsBesideASubmissionNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("grundy.engine.run.child")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("grundy.engine.run.child", "java..", "org.jspecify.annotations")
        .check(MAIN);
  }

  @Test
  void aResultIsBuiltInOnePlace() {
    assertThat(MAIN.get(GradeResult.class).getConstructorCallsToSelf())
        .extracting(call -> call.getOriginOwner().getSimpleName())
        .containsOnly("ResultBuilder");
  }

  @Test
  void noClassNameIsUsedTwice() {
    assertThat(MAIN.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @Test
  void noPackageHasTooManyFilesToTakeIn() {
    assertThat(
            MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
        .allSatisfy((name, classes) -> assertThat(classes + 1).as(name).isLessThanOrEqualTo(35));
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(MAIN);
  }

  private static String[] packages(List<String> rooms) {
    return rooms.stream().map(room -> "grundy." + room + "..").toArray(String[]::new);
  }
}
