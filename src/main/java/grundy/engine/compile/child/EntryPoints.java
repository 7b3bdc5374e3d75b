package grundy.engine.compile.child;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.ProgramCode;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Traits;
import grundy.engine.compile.child.EntryPoint.MainClass;
import grundy.engine.compile.child.EntryPoint.MethodCall;
import grundy.engine.compile.child.EntryPoint.Missing;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.io.UnusableInputException;
import grundy.problem.MethodForm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers a submission's possible entry points from its trees, and chooses as a person would. */
final class EntryPoints {
  private final EntryChoice choice;
  private final Map<String, MainMethod> mains = new LinkedHashMap<>();
  private final List<MainMethod> unusableMains = new ArrayList<>();
  private final List<MethodCandidate> candidates = new ArrayList<>();
  private final Set<String> methodNames = new LinkedHashSet<>();
  private final List<MethodCandidate> fitting = new ArrayList<>();

  /** Reads the trees, so it comes after analysis and before the class files are written. */
  EntryPoints(JavacRun attempt, EntryChoice choice) {
    this.choice = choice;
    boolean suggest = !attempt.declaresMethod("main");
    for (Unit unit : attempt.units()) {
      for (TreePath path : unit.methods()) {
        String name = ((MethodTree) path.getLeaf()).getName().toString();
        if (name.equals("main")) {
          addMain(MainMethod.of(unit, path, attempt.elements()));
        } else if (!name.equals("<init>") && !unit.draft().isNeighbour()) {
          methodNames.add(name);
          MethodForm form = choice.form();
          if (form != null && (suggest || name.equals(wantedMethod(choice)))) {
            addMethod(MethodCandidate.of(unit, path, attempt.elements(), form));
          }
        }
      }
    }
  }

  private void addMain(MainMethod main) {
    if (main.obstacle().isEmpty()) {
      mains.putIfAbsent(main.className(), main);
    } else if (!main.inNeighbour()) {
      unusableMains.add(main);
    }
  }

  private void addMethod(MethodCandidate method) {
    if (method.signature() != null) {
      fitting.add(method);
    }
    if (method.name().equals(wantedMethod(choice)) && isInNamedClass(method)) {
      candidates.add(method);
    }
  }

  /** The simple name of the method that would be graded. */
  static @Nullable String wantedMethod(EntryChoice choice) {
    String typed = choice.methodName();
    if (typed != null) {
      return typed.substring(typed.lastIndexOf('.') + 1);
    }
    return choice.form() == null ? null : choice.form().name();
  }

  private boolean isInNamedClass(MethodCandidate method) {
    String typed = choice.methodName();
    String owner =
        typed != null && typed.contains(".")
            ? typed.substring(0, typed.lastIndexOf('.'))
            : choice.mainClass();
    return owner == null || isNamed(method.className(), owner);
  }

  /** A user may leave out the package and outer classes, and write a dot for a dollar. */
  private static boolean isNamed(String binaryName, String typed) {
    String name = "." + binaryName.replace('$', '.');
    String wanted = typed.replace('$', '.');
    return name.endsWith("." + wanted) || name.equals("." + ReservedPackages.PREFIX + wanted);
  }

  EntryPoint choose(Map<String, byte[]> classes) {
    String typedMain = choice.mainClass();
    if (choice.methodName() != null) {
      return namedMethod();
    } else if (typedMain != null) {
      return namedMain(typedMain);
    }
    List<MainMethod> own = new ArrayList<>();
    for (MainMethod main : mains.values()) {
      if (!main.inNeighbour()) {
        own.add(main);
      }
    }
    if (own.size() == 1 && candidates.isEmpty()) {
      return new MainClass(own.get(0).className(), "");
    }
    return weigh(own, new ProgramCode(classes));
  }

  private EntryPoint weigh(List<MainMethod> own, ProgramCode code) {
    Map<MainMethod, Traits> traits = new HashMap<>();
    own.forEach(main -> traits.put(main, code.traitsFrom(main.className())));
    // A main that reads the input is the program, even one that this JDK cannot start.
    unusableMains.forEach(main -> traits.put(main, code.traitsFrom(main.className())));
    Map<MainMethod, Integer> inputUse = new HashMap<>();
    traits.forEach((main, itsTraits) -> inputUse.put(main, inputUse(itsTraits)));
    if (inputUse.values().stream().allMatch(level -> level == 0)) {
      Optional<MethodCall> call =
          bestCall(
              inputUse.isEmpty()
                  ? "There is no main method, so"
                  : "The main method ignores the input, so");
      if (call.isPresent()) {
        return call.get();
      }
    }
    Optional<MainMethod> best =
        own.stream()
            .max(
                Comparator.<MainMethod>comparingInt(main -> inputUse.getOrDefault(main, 0))
                    .thenComparingInt(MainMethod::prominence)
                    .thenComparing(this::isAboutTheProblem));
    if (best.isEmpty()) {
      return missing();
    }
    String name = best.get().className();
    String note =
        "Of the classes with a main method ("
            + NameList.of(own.stream().map(MainMethod::className).toList())
            + "), "
            + name
            + " was run; --main names another.";
    return new MainClass(name, own.size() == 1 ? "" : note);
  }

  /** Tells apart the solutions to several problems that are kept together. */
  private boolean isAboutTheProblem(MainMethod main) {
    MethodForm form = choice.form();
    String name = main.className().toLowerCase(Locale.ROOT).replace("_", "");
    return (form != null && name.endsWith(form.name().toLowerCase(Locale.ROOT)))
        || candidates.stream()
            .anyMatch(
                method ->
                    method.signature() != null && method.className().equals(main.className()));
  }

  /** How likely a main is to be the one that takes the judge's input; 0 for a demo. */
  private static int inputUse(Traits traits) {
    if (traits.readsStandardInput() && !traits.feedsItself()) {
      return traits.replacesStandardInput() ? 2 : 3;
    }
    return traits.readsFiles() ? 1 : 0;
  }

  private Optional<MethodCall> bestCall(String reason) {
    return candidates.stream()
        .filter(method -> method.signature() != null)
        .max(Comparator.comparingInt(MethodCandidate::merit))
        .map(method -> method.call(reason));
  }

  private EntryPoint namedMain(String typed) {
    List<String> named = mains.keySet().stream().filter(name -> isNamed(name, typed)).toList();
    if (mains.containsKey(typed) || named.size() == 1) {
      return new MainClass(mains.containsKey(typed) ? typed : named.get(0), "");
    } else if (named.size() > 1) {
      throw new UnusableInputException(
          "--main " + typed + " fits several classes; name one of " + NameList.of(named));
    }
    for (MainMethod main : unusableMains) {
      if (isNamed(main.className(), typed)) {
        return missing(main.place());
      }
    }
    throw new UnusableInputException(
        "--main "
            + typed
            + " names no class with a main method; "
            + (mains.isEmpty()
                ? "there is none, so leave --main out"
                : "name one of " + NameList.of(mains.keySet())));
  }

  private EntryPoint namedMethod() {
    if (choice.form() == null) {
      throw new UnusableInputException(
          "--method works only on problems that have a method form; give a whole program, without"
              + " --method");
    } else if (candidates.isEmpty()) {
      throw new UnusableInputException(
          "--method "
              + choice.methodName()
              + " names no method of the submission; "
              + (methodNames.isEmpty()
                  ? "it has none but main, so leave --method out"
                  : "it has " + NameList.of(methodNames)));
    }
    Optional<MethodCall> call = bestCall("As --method asks,");
    return call.isPresent() ? call.get() : missing(candidates.get(0).place());
  }

  private Missing missing() {
    MethodForm form = choice.form();
    if (!unusableMains.isEmpty()) {
      return missing(unusableMains.get(0).place());
    } else if (!candidates.isEmpty()) {
      return missing(candidates.get(0).place());
    }
    String message = "There is no main method to run. Add " + MainMethod.CLASSIC;
    if (!fitting.isEmpty()) {
      MethodCandidate likeliest =
          Collections.max(fitting, Comparator.comparingInt(MethodCandidate::merit));
      message += ", or grade a method alone with --method " + likeliest.name();
    } else if (form != null) {
      message += ", or the method " + MethodBinding.describe(form, form.name());
    }
    return new Missing(message + ".", List.of());
  }

  private static Missing missing(SourceMessage place) {
    return new Missing(Advice.headline(place, ""), List.of(place));
  }
}
