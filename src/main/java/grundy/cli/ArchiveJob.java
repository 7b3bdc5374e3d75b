package grundy.cli;

import grundy.store.cache.ArchiveBuilder;
import grundy.store.cache.ClassArchives;
import grundy.store.cache.OwnJar;
import java.nio.file.Path;

/**
 * The process that makes the class-data archives after a command, so that nobody waits for them.
 */
final class ArchiveJob {
  private ArchiveJob() {}

  /** Takes the folder of all archives, and the launcher's name for these. */
  public static void main(String[] args) {
    new ArchiveBuilder(new ClassArchives(Path.of(args[0]), args[1], OwnJar.find().orElseThrow()))
        .build(TrainingRun.class);
  }
}
