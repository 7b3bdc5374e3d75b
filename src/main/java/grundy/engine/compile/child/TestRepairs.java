package grundy.engine.compile.child;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Unbuilt;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.engine.run.child.Protocol;
import grundy.io.TypedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Takes the members that do not compile out of the teacher's sources. A method keeps its place,
 * with a body that only reports why, so that just the tests which reach it fail.
 */
final class TestRepairs {
  private static final Pattern LAST_NAME = Pattern.compile("[\\w$]+$");

  /** Why something is missing, as in an {@link Unbuilt}. */
  record Reason(String words, SourceMessage error) {}

  private final List<Unbuilt> unbuilt = new ArrayList<>();

  /** Null for a class that was not handed in. */
  private final Map<String, @Nullable Reason> lostTypes = new HashMap<>();

  private final Map<String, Reason> lostMembers = new HashMap<>();

  List<Unbuilt> unbuilt() {
    return unbuilt;
  }

  /** From now on any use of this name is an error, even if the JDK has such a class. */
  void loseType(String name, @Nullable Reason reason) {
    if (lostTypes.get(name) == null) {
      lostTypes.put(name, reason);
    }
  }

  Optional<Reason> lostAmong(Set<String> names) {
    return names.stream().sorted().map(lostTypes::get).filter(Objects::nonNull).findFirst();
  }

  /** Statements that fail the running test, even if it catches what they throw. */
  String report(String file, String member, Reason reason) {
    unbuilt.add(new Unbuilt(file, member, false, reason.words(), reason.error()));
    int number = unbuilt.size() - 1;
    return ("java.lang.System.setProperty(\"%1$s\",\"%2$d\");"
            + "if(true)throw new java.lang.LinkageError(\"%1$s%2$d\");")
        .formatted(Protocol.UNBUILT_PROPERTY, number);
  }

  /** Whether there was anything to take out. */
  boolean apply(JavacRun attempt, List<Unit> teachers, List<Unit> submitted) {
    boolean any = false;
    for (Unit unit : teachers) {
      List<CompileError> errors = new ArrayList<>();
      for (TreePath use : unit.usesOf(lostTypes.keySet())) {
        if (isStandIn(unit, use)) {
          errors.add(
              unit.error(use.getLeaf(), "cannot find symbol\nsymbol: class " + use.getLeaf()));
        }
      }
      attempt.errors().stream()
          .filter(each -> each.draft().equals(unit.draft()))
          .forEach(errors::add);
      // From the last to the first, since a new body moves what follows.
      Map<Tree, Runnable> edits = new TreeMap<>(Comparator.comparingInt(tree -> -unit.start(tree)));
      for (CompileError error : errors) {
        Tree member = memberAt(unit, error.position());
        if (!edits.containsKey(member)) {
          Reason reason = reason(unit, error, teachers, submitted);
          edits.put(member, () -> takeOut(unit, member, error, reason));
        }
      }
      // A class that goes takes its members with it, and a new body would move its end.
      for (Tree outer : List.copyOf(edits.keySet())) {
        edits
            .keySet()
            .removeIf(
                inner ->
                    unit.start(outer) < unit.start(inner) && unit.start(inner) < unit.end(outer));
      }
      String before = unit.draft().text();
      edits.values().forEach(Runnable::run);
      if (!errors.isEmpty() && unit.draft().text().equals(before)) {
        throw new IllegalStateException("cannot take out " + errors.get(0).located());
      }
      any |= !errors.isEmpty();
    }
    return any;
  }

  /** Whether the name has come to mean a class of the JDK or a library through a * import. */
  private static boolean isStandIn(Unit unit, TreePath use) {
    return use.getLeaf() instanceof IdentifierTree
        && unit.trees().getElement(use) instanceof TypeElement type
        && type.asType().getKind() == TypeKind.DECLARED
        && unit.trees().getPath(type) == null
        && unit.tree().getImports().stream()
            .noneMatch(line -> Imports.nameOf(line).contentEquals(type.getQualifiedName()));
  }

  /** The innermost import, member or class that holds the place; the whole file if none does. */
  private static Tree memberAt(Unit unit, int place) {
    Tree found = unit.tree();
    List<Tree> inside = new ArrayList<>(unit.tree().getImports());
    inside.addAll(unit.topLevelClasses());
    for (int next = 0; next < inside.size(); next++) {
      Tree tree = inside.get(next);
      if (unit.start(tree) <= place && place < unit.end(tree)) {
        found = tree;
        inside.addAll(tree instanceof ClassTree type ? type.getMembers() : List.of());
      }
    }
    return found;
  }

  private Reason reason(Unit unit, CompileError error, List<Unit> teachers, List<Unit> submitted) {
    String text = unit.draft().text();
    Matcher last =
        LAST_NAME
            .matcher(text)
            .region(
                Math.max(0, error.position()),
                Math.max(0, Math.max(error.position(), error.end())));
    String name = error.isUnresolvedName() && last.find() ? last.group() : "";
    Reason earlier = lostTypes.get(name) != null ? lostTypes.get(name) : lostMembers.get(name);
    if (earlier != null) {
      return earlier;
    }
    SourceMessage located = error.located();
    return new Reason(Advice.words(located) + nearest(name, teachers, submitted), located);
  }

  /** A name that the tests use too is no misspelling of another. */
  static String nearest(String name, List<Unit> teachers, List<Unit> submitted) {
    List<String> spare =
        submitted.stream()
            .flatMap(unit -> unit.declaredNames().stream())
            .filter(each -> teachers.stream().allMatch(test -> test.usesOf(Set.of(each)).isEmpty()))
            .toList();
    return TypedNames.near(name, spare).stream()
        .filter(near -> !name.isEmpty() && !near.equals(name))
        .findFirst()
        .map(near -> "; the nearest name in the submission is " + near)
        .orElse("");
  }

  private void takeOut(Unit unit, Tree member, CompileError error, Reason reason) {
    Draft draft = unit.draft();
    String name = nameOf(member);
    Tree body = member instanceof MethodTree method ? method.getBody() : member;
    if (body instanceof BlockTree block && error.position() >= unit.start(block)) {
      int open = draft.text().indexOf('{', unit.start(block)) + 1;
      // A body that fails though it only reports, as a constructor's may, goes with its head.
      if (!draft.text().substring(open, unit.end(block)).contains(Protocol.UNBUILT_PROPERTY)) {
        draft.blank(open, unit.end(block) - 1);
        String end = member instanceof MethodTree ? "throw null;" : "";
        draft.insert(open, report(draft.name(), name, reason) + end);
        return;
      }
    }
    draft.blank(unit.start(member), unit.end(member));
    unbuilt.add(new Unbuilt(draft.name(), name, true, reason.words(), reason.error()));
    if (member instanceof ClassTree || (member instanceof ImportTree line && !line.isStatic())) {
      loseType(name, reason);
    } else {
      lostMembers.putIfAbsent(name, reason);
    }
  }

  private static String nameOf(Tree member) {
    if (member instanceof ImportTree line) {
      return Imports.nameOf(line).replaceFirst(".*\\.", "");
    }
    return Unit.nameOf(member);
  }
}
