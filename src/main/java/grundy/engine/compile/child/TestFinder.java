package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.compile.TestListing;
import grundy.engine.compile.TestSources;
import grundy.engine.compile.Wire;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.problem.TestSuite.Test;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Lists the tests by JUnit's rules, from the compiler's model of the classes. JUnit itself could
 * not, since the tests do not compile without a solution.
 */
final class TestFinder {
  private static final String JUPITER = "org.junit.jupiter.api.";
  private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
  private static final List<String> VINTAGE =
      List.of("org.junit.Test", "org.junit.experimental.theories.Theory");
  private static final List<String> DISABLING = List.of(JUPITER + "Disabled", "org.junit.Ignore");
  private static final List<String> ORDERING =
      List.of(JUPITER + "TestMethodOrder", JUPITER + "TestClassOrder", "org.junit.FixMethodOrder");

  private final JavacRun run;
  private final Map<String, Test> tests = new LinkedHashMap<>();
  private final List<String> leftOut = new ArrayList<>();

  private TestFinder(JavacRun run) {
    this.run = run;
  }

  /** Fails only on the syntax of the teacher's sources, or on two classes of one name. */
  static Wire.Reply list(Javac javac, TestSources teachers, Submission solution) {
    List<Draft> drafts = TestBuild.drafts(teachers);
    List<Unit> solved =
        solution.files().isEmpty()
            ? List.of()
            : javac.parse(new DraftSet(solution).drafts()).units();
    JavacRun run = javac.parse(drafts, teachers.classPath());
    if (run.isParsed()) {
      run.analyze();
    }
    for (CompileError error : run.errors()) {
      if (!run.isParsed() || error.code().equals("compiler.err.duplicate.class")) {
        String message = Advice.headline(error.located(), "");
        return Wire.Reply.of(new Compilation.Failed(message, List.of(), List.of(), List.of()));
      }
    }
    TestFinder finder = new TestFinder(run);
    for (Unit unit : run.units()) {
      for (ClassTree type : unit.topLevelClasses()) {
        if (unit.trees().getElement(unit.pathOf(type)) instanceof TypeElement element) {
          finder.search(List.of(element));
        }
      }
    }
    TestedNames names = new TestedNames(run.units(), run.elements());
    List<Unit> all = Stream.concat(run.units().stream(), solved.stream()).toList();
    List<String> packages = all.stream().map(Unit::packageName).distinct().toList();
    return Wire.Reply.of(
        new TestListing(
            List.copyOf(finder.tests.values()),
            finder.leftOut,
            solved.stream()
                .flatMap(unit -> unit.typeNames().stream().filter(type -> names.finds(unit, type)))
                .toList(),
            finder.strangers(all, packages),
            packages));
  }

  private List<SourceMessage> strangers(List<Unit> units, List<String> ownPackages) {
    Map<String, SourceMessage> found = new LinkedHashMap<>();
    for (Unit unit : units) {
      for (ImportTree line : unit.tree().getImports()) {
        String name = Imports.packageOf(line);
        PackageElement known = run.elements().getPackageElement(name);
        if (!ownPackages.contains(name)
            && (known == null || known.getEnclosedElements().isEmpty())) {
          found.putIfAbsent(name, unit.draft().locate(unit.start(line), name));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Takes a class after those that it is {@code @Nested} in. */
  private void search(List<TypeElement> classes) {
    TypeElement type = classes.get(classes.size() - 1);
    boolean concrete = type.getKind().isClass() && !type.getModifiers().contains(Modifier.ABSTRACT);
    List<Element> members = new ArrayList<>(run.elements().getAllMembers(type));
    members.removeIf(member -> unitOf(member) == null);
    members.sort(Comparator.comparingInt(this::position));
    for (ExecutableElement method : ElementFilter.methodsIn(members)) {
      if (concrete && (has(method, List.of(TESTABLE)) || isVintage(method, type))) {
        add(classes, method);
      }
    }
    for (TypeElement inner : ElementFilter.typesIn(members)) {
      if (inner.getModifiers().contains(Modifier.STATIC)) {
        if (type.equals(inner.getEnclosingElement())) {
          search(List.of(inner));
        }
      } else if (concrete && has(inner, List.of(JUPITER + "Nested")) && !classes.contains(inner)) {
        search(Stream.concat(classes.stream(), Stream.of(inner)).toList());
      }
    }
  }

  private boolean isVintage(ExecutableElement method, TypeElement type) {
    TypeElement testCase = run.elements().getTypeElement("junit.framework.TestCase");
    return has(method, VINTAGE)
        || (method.getSimpleName().toString().startsWith("test")
            && method.getParameters().isEmpty()
            && method.getModifiers().contains(Modifier.PUBLIC)
            && type.getSuperclass().getKind() != TypeKind.ERROR
            && run.types().isSubtype(type.asType(), testCase.asType()));
  }

  private void add(List<TypeElement> classes, ExecutableElement method) {
    List<Element> scopes = new ArrayList<>(classes);
    scopes.add(method);
    String name = nameOf(classes, method);
    boolean yields = method.getReturnType().getKind() != TypeKind.VOID;
    if (scopes.stream().anyMatch(scope -> has(scope, DISABLING))
        || scopes.stream().anyMatch(scope -> scope.getModifiers().contains(Modifier.PRIVATE))
        || method.getModifiers().contains(Modifier.STATIC)
        || yields != has(method, List.of(JUPITER + "TestFactory"))) {
      leftOut.add(name);
      return;
    }
    List<String> names = classes.stream().map(this::binaryName).toList();
    List<String> tags = new ArrayList<>();
    for (Element scope : scopes) {
      tags.addAll(values(scope, JUPITER + "Tag"));
      values(scope, "org.junit.experimental.categories.Category")
          .forEach(category -> tags.add(category.replaceFirst(".*\\.", "")));
    }
    Unit unit = Objects.requireNonNull(unitOf(method));
    String source = unit.linesOf(unit.trees().getTree(method));
    // Overloads are one test, which passes if they all do.
    tests.putIfAbsent(
        names + "#" + method.getSimpleName(),
        new Test(
            tests.values().stream().anyMatch(other -> other.name().equals(name))
                ? run.elements().getPackageOf(classes.get(0)) + "." + name
                : name,
            names,
            method.getSimpleName().toString(),
            tags,
            classes.stream().filter(this::keepsState).findFirst().map(this::binaryName).orElse(""),
            !has(method, List.of(TESTABLE)),
            unit.draft().name(),
            source));
  }

  /** "HeapTest.WhenEmpty.peek: has no top". */
  private String nameOf(List<TypeElement> classes, ExecutableElement method) {
    StringBuilder name =
        new StringBuilder(binaryName(classes.get(0)).replaceFirst(".*\\.", "").replace('$', '.'));
    classes.stream().skip(1).forEach(inner -> name.append('.').append(inner.getSimpleName()));
    name.append('.').append(method.getSimpleName());
    values(method, JUPITER + "DisplayName").stream()
        .findFirst()
        .ifPresent(shown -> name.append(": ").append(shown.strip()));
    return name.toString();
  }

  private String binaryName(TypeElement type) {
    return run.elements().getBinaryName(type).toString();
  }

  private boolean keepsState(TypeElement type) {
    return has(type, ORDERING) || values(type, JUPITER + "TestInstance").contains("PER_CLASS");
  }

  private boolean has(Element element, List<String> annotations) {
    return annotationsOf(element).stream().map(TestFinder::typeOf).anyMatch(annotations::contains);
  }

  private List<String> values(Element element, String annotation) {
    return annotationsOf(element).stream()
        .filter(each -> typeOf(each).equals(annotation))
        .flatMap(each -> valuesOf(each).stream())
        .map(String::valueOf)
        .toList();
  }

  /** With those that it inherits, those that repeat, and those on the annotations themselves. */
  private List<AnnotationMirror> annotationsOf(Element element) {
    List<AnnotationMirror> all = new ArrayList<>(run.elements().getAllAnnotationMirrors(element));
    if (element instanceof TypeElement type) {
      for (TypeMirror contract : type.getInterfaces()) {
        if (contract.getKind() == TypeKind.DECLARED) {
          all.addAll(annotationsOf(run.types().asElement(contract)));
        }
      }
    }
    Set<String> opened = new HashSet<>();
    for (int next = 0; next < all.size(); next++) {
      AnnotationMirror each = all.get(next);
      if (typeOf(each).equals(JUPITER + "Tags")) {
        valuesOf(each).stream()
            .filter(AnnotationMirror.class::isInstance)
            .forEach(tag -> all.add((AnnotationMirror) tag));
      } else if (opened.add(typeOf(each))) {
        all.addAll(each.getAnnotationType().asElement().getAnnotationMirrors());
      }
    }
    return all;
  }

  private static List<Object> valuesOf(AnnotationMirror annotation) {
    List<Object> values = new ArrayList<>();
    for (AnnotationValue given : annotation.getElementValues().values()) {
      List<?> items = given.getValue() instanceof List<?> list ? list : List.of(given);
      items.forEach(item -> values.add(((AnnotationValue) item).getValue()));
    }
    return values;
  }

  private static String typeOf(AnnotationMirror annotation) {
    return annotation.getAnnotationType().toString();
  }

  private @Nullable Unit unitOf(Element member) {
    TreePath path = run.units().get(0).trees().getPath(member);
    return path == null
        ? null
        : run.units().stream()
            .filter(unit -> unit.tree().equals(path.getCompilationUnit()))
            .findFirst()
            .orElse(null);
  }

  private int position(Element member) {
    Unit unit = Objects.requireNonNull(unitOf(member));
    return unit.start(unit.trees().getTree(member));
  }
}
