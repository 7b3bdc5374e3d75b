package grundy.authoring.strength;

import grundy.authoring.NewCases;
import grundy.authoring.OwnVerifier.Progress;
import grundy.authoring.strength.MutantRuns.Mutant;
import grundy.authoring.strength.MutantRuns.Survivor;
import grundy.engine.Engine;
import grundy.engine.judge.CaseJudge;
import grundy.engine.run.KeptJvm;
import grundy.formats.FolderGroup;
import grundy.formats.OwnProblem;
import grundy.formats.files.ProblemFolder;
import grundy.io.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The cases that a problem should gain: its edges and largest inputs, and small inputs for the
 * mutants that pass every small case. {@link Strength} searches the same inputs, so afterwards it
 * finds no mutant missed.
 */
public final class Strengthening {
  private final List<Probe> cases;
  private final List<String> notes;

  private Strengthening(List<Probe> cases, List<String> notes) {
    this.cases = cases;
    this.notes = notes;
  }

  public static Strengthening choose(Engine engine, StrengthPlan plan, Progress progress)
      throws InterruptedException {
    try (MutantRuns runs = new MutantRuns(engine, plan, progress);
        KeptJvm jvm = new KeptJvm()) {
      InputPool pool = runs.pool;
      List<Probe> small =
          Stream.concat(pool.cases.stream(), pool.edges.stream()).filter(Probe::isSmall).toList();
      // The input for a mutant that is hard to catch often catches the easier ones too.
      List<Survivor> wrong =
          runs.survivors(small).stream()
              .filter(each -> each.witness().isPresent())
              .sorted(Comparator.comparingLong(each -> -each.witness().orElseThrow().bytes()))
              .toList();
      List<Probe> chosen = new ArrayList<>();
      for (Survivor each : wrong) {
        progress.next(wrong.indexOf(each), wrong.size(), "choosing cases");
        Probe witness = each.witness().orElseThrow();
        try (CaseJudge judge = runs.open(each.mutant().program(), jvm)) {
          if (runs.firstFailed(each.mutant(), judge, chosen).isEmpty()
              && runs.proof(judge, witness).isPresent()) {
            chosen.add(witness.named("catches-" + nameOf(each.mutant()), StrengthPlan.ANY_GROUP));
          }
        }
      }
      return new Strengthening(
          Stream.concat(chosen.stream(), pool.edges.stream()).toList(), pool.notes);
    }
  }

  public List<String> notes() {
    return notes;
  }

  /** Writes each case whole or not at all, and returns the files of their inputs. */
  public List<Path> addTo(OwnProblem own, Path folder, Consumer<String> whyNot)
      throws InterruptedException {
    List<Path> files = new ArrayList<>();
    for (Probe each : cases) {
      Optional<FolderGroup> group = own.groups().named(each.group());
      if (group.isPresent()) {
        files.add(NewCases.addTo(own, group.get(), each.name(), each.data()));
      } else {
        NewCases.add(own, folder, each.name(), each.data(), whyNot).ifPresent(files::add);
      }
    }
    return files;
  }

  private static String nameOf(Mutant mutant) {
    Mutation mutation = mutant.mutation();
    return mutation == null
        ? ProblemFolder.stemOf(ProblemFolder.baseOf(mutant.file())).replaceAll("[^\\w-]+", "-")
        : Words.lowerCase(mutation.kind()) + "-line-" + mutation.change().line();
  }
}
