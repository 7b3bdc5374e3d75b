package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.engine.run.child.Protocol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/**
 * Completes a submitted class that lacks or misspells a method of its interface, so that this too
 * costs only the tests that call the method.
 */
record AbstractStubs(DraftSet own, TestRepairs repairs) {
  private static final String LACKS_METHOD = "compiler.err.does.not.override.abstract";
  private static final String OVERRIDES_NOTHING =
      "compiler.err.method.does.not.override.superclass";

  /** Whether these were the file's only errors, and are mended. */
  boolean supply(JavacRun attempt, Unit unit, List<CompileError> errors) {
    List<String> codes = errors.stream().map(CompileError::code).toList();
    if (!codes.contains(LACKS_METHOD)
        || !Set.of(LACKS_METHOD, OVERRIDES_NOTHING).containsAll(codes)
        || unit.draft().text().contains(Protocol.UNBUILT_PROPERTY)) {
      return false;
    }
    for (CompileError error : errors) {
      if (error.code().equals(OVERRIDES_NOTHING)) {
        unit.draft().blank(error.position(), error.end());
      }
    }
    List<TreePath> classes = new ArrayList<>(unit.declarations());
    classes.removeIf(path -> !(path.getLeaf() instanceof ClassTree));
    classes.sort(Comparator.comparingInt(path -> -unit.end(path.getLeaf())));
    Map<Integer, String> stubs = new LinkedHashMap<>();
    for (TreePath path : classes) {
      if (unit.trees().getElement(path) instanceof TypeElement type
          && type.getKind() == ElementKind.CLASS
          && !type.getModifiers().contains(Modifier.ABSTRACT)) {
        stubs.put(unit.end(path.getLeaf()) - 1, stubsFor(attempt, unit, type, path.getLeaf()));
      }
    }
    stubs.forEach(unit.draft()::insert);
    return stubs.values().stream().anyMatch(text -> !text.isEmpty());
  }

  private String stubsFor(JavacRun attempt, Unit unit, TypeElement type, Tree tree) {
    List<ExecutableElement> methods =
        ElementFilter.methodsIn(attempt.elements().getAllMembers(type));
    Map<String, String> bySignature = new LinkedHashMap<>();
    for (ExecutableElement lacking : methods) {
      if (!lacking.getModifiers().contains(Modifier.ABSTRACT)
          || methods.stream()
              .anyMatch(other -> attempt.elements().overrides(other, lacking, type))) {
        continue;
      }

      ExecutableType shape =
          (ExecutableType) attempt.types().asMemberOf((DeclaredType) type.asType(), lacking);
      String variables =
          shape.getTypeVariables().stream()
              .map(each -> each + " extends " + each.getUpperBound())
              .collect(Collectors.joining(",", "<", ">"));
      String name = lacking.getSimpleName().toString();
      String signature =
          IntStream.range(0, shape.getParameterTypes().size())
              .mapToObj(at -> shape.getParameterTypes().get(at) + " a" + at)
              .collect(Collectors.joining(",", name + "(", ")"));
      String words =
          type.getSimpleName()
              + " does not implement "
              + lacking
              + " of "
              + Objects.requireNonNull(lacking.getEnclosingElement()).getSimpleName();
      TestRepairs.Reason reason =
          new TestRepairs.Reason(
              words + TestRepairs.nearest(name, List.of(), List.of(unit)),
              unit.draft().locate(unit.start(tree), words));
      String body = repairs.report(unit.draft().name(), name, reason);
      bySignature.put(
          signature,
          "public "
              + variables.replace("<>", "")
              + shape.getReturnType()
              + " "
              + signature
              + "{"
              + body
              + "throw null;}");
      own.note(words + ", so the tests that call it fail.");
    }
    return String.join("", bySignature.values());
  }
}
