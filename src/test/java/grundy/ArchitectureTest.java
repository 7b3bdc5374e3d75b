package grundy;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("grundy");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("grundy.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theJudgeKnowsNoProblemByName() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "grundy.engine.judge..",
            "grundy.engine.run..",
            "grundy.engine.stress..",
            "grundy.engine.shrink..",
            "grundy.engine.compile..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("grundy.games..", "grundy.formats..")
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
  void nothingDependsOnTheCommandLine() {
    classes()
        .that()
        .resideInAPackage("grundy.cli")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAPackage("grundy.cli")
        .check(MAIN);
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(MAIN);
  }
}
