package grundy.cli.options;

import grundy.authoring.NewCases;
import grundy.classroom.Refuter;
import grundy.cli.console.Console;
import grundy.cli.options.Problems.Resolved;
import grundy.engine.Engine;
import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.engine.stress.StressPlan;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.GrundyCall;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A batch's search for inputs that accepted programs fail on, and the adding of them as cases. */
public final class RefutingOptions {
  private static final String STRESS = "--stress";
  private static final String ADD_CASES = "--add-cases";

  @Option(
      names = STRESS,
      description = "Search for an input that each accepted program fails on. It changes no mark.")
  private boolean stress;

  @Option(
      names = ADD_CASES,
      description = "First add the inputs that --stress found to the problem's folder, as cases.")
  private boolean addCases;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec batch;

  private final Map<String, Resolved> byName = new LinkedHashMap<>();
  private boolean searchedBefore;

  /** The problem that a name means, after it has gained any cases. */
  public Problem resolve(
      Console console, String name, Engine engine, JudgeOptions judging, Path out)
      throws InterruptedException {
    Resolved resolved = Problems.resolve(console, name, engine, judging);
    Optional<List<String>> inputs =
        addCases && isFolder(console, name, resolved)
            ? Refuter.keptIn(out, resolved.problem())
            : Optional.empty();
    if (inputs.isPresent()) {
      searchedBefore = true;
      add(console, resolved.own().orElseThrow(), console.path(name), inputs.get());
      resolved = Problems.resolve(console, name, engine, judging);
    }
    byName.put(name, resolved);
    return resolved.problem();
  }

  /** For the problems that were resolved. Null without {@code --stress}. */
  public @Nullable Refuter refuter(Console console, Engine engine, long seed, boolean throughBroker)
      throws InterruptedException {
    if (addCases && !searchedBefore) {
      throw new UnusableInputException(
          "--add-cases adds what --stress found to a problem's folder, and --out holds no such search; run with --stress first");
    } else if (!stress) {
      return null;
    } else if (throughBroker) {
      throw new UnusableInputException(
          "--stress runs the programs on this machine, not on a broker's workers; drop one of the two");
    }
    Refuter refuter = new Refuter(engine, addCommand(seed));
    for (Map.Entry<String, Resolved> each : byName.entrySet()) {
      Resolved resolved = each.getValue();
      checkReference(resolved);
      refuter.include(
          resolved.problem(), resolved.own(), isFolder(console, each.getKey(), resolved));
    }
    if (!refuter.canSearch()) {
      throw new UnusableInputException(
          "--stress needs a reference, and a description of the input or a generator; add Reference.java to the problem's folder, and run grundy describe --save there");
    }
    return refuter;
  }

  /** The folder may have changed since the search, so each input is checked and answered anew. */
  private static void add(Console console, OwnProblem own, Path folder, List<String> inputs)
      throws InterruptedException {
    Answers answers = answers(own);
    for (String text : inputs) {
      Bytes input = Bytes.of(text);
      try {
        own.judged().form().ifPresent(form -> form.validate(input));
        NewCases.add(own, folder, "refutes", new CaseData(input, answers.to(input)), console::note)
            .ifPresent(file -> console.note("Added the case " + console.show(file)));
      } catch (UnusableInputException e) {
        console.note("An input was not added: " + Words.sentenceEnd(Reasons.of(e)));
      }
    }
  }

  private static Answers answers(OwnProblem own) throws InterruptedException {
    if (own.judged().answers().isPresent()) {
      return own.judged().answers().get();
    }
    Executable reference =
        own.stressPlan()
            .map(StressPlan::reference)
            .orElseThrow(
                () -> own.folder().refusal("the reference or the generator is gone; put it back"));
    return Helper.answers(reference, own.judged().limits(), "an input that --stress found");
  }

  /** A wrong one would refute right programs. Its first answer is refused if the cases disagree. */
  private static void checkReference(Resolved resolved) throws InterruptedException {
    Optional<Answers> answers = resolved.own().flatMap(own -> own.judged().answers());
    if (answers.isPresent()) {
      answers.get().to(resolved.own().orElseThrow().cases().get(0).data().get().input());
    }
  }

  private static boolean isFolder(Console console, String name, Resolved resolved) {
    return resolved.own().isPresent() && Files.isDirectory(console.path(name));
  }

  /** This batch as it was typed, with the seed that it drew. */
  private String addCommand(long seed) {
    List<String> words =
        new ArrayList<>(
            Objects.requireNonNull(batch).commandLine().getParseResult().originalArgs());
    words.remove(ADD_CASES);
    Collections.replaceAll(words, STRESS, ADD_CASES);
    for (int at = 1; at < words.size(); at++) {
      if (words.get(at - 1).equals("--seed") || words.get(at).startsWith("--seed=")) {
        words.set(at, words.get(at).replaceFirst("(?i)random", Long.toString(seed)));
      }
    }
    return GrundyCall.of().add(words).text();
  }
}
