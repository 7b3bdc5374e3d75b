package grundy.classroom;

import grundy.engine.judge.GradeResult;
import grundy.engine.run.Confinement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** The workers that graded without a sandbox, which only their results can tell. */
final class UnconfinedWorkers {
  private final Set<String> names = new ConcurrentSkipListSet<>();

  /** Safe to call from several threads. */
  void add(GradeResult result) {
    if (result.worker() != null
        && KeptResults.isVerdict(result.verdict())
        && !result.sandbox().equals(Confinement.WHOLE.sandbox())) {
      names.add(result.worker());
    }
  }

  Optional<String> remark() {
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The code ran unconfined, with --sandbox off, on " + String.join(", ", names) + ".");
  }

  /** The settings, saying that the class was confined only if all of it was. */
  BatchSettings applyTo(BatchSettings settings) {
    return names.isEmpty()
        ? settings
        : new BatchSettings(
            settings.assignment(),
            settings.tasks(),
            settings.single(),
            new Confinement(false, settings.confinement().measuresMemory(), List.of()),
            settings.version());
  }
}
