package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.engine.Engine;
import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Role;
import grundy.engine.run.Executable;
import grundy.formats.FolderSettings;
import grundy.io.Encoding;
import grundy.problem.Problem;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds and builds a command's generator and reference: by its flag, or else in the problem's
 * folder.
 */
public final class Helpers {
  public static final String GENERATOR =
      "A Java, C++ or Python program that prints an input, given a seed as its argument.";
  public static final String REFERENCE =
      "A Java, C++ or Python program whose answers count as right, such as a brute force.";

  private final Console console;
  private final Problem problem;
  private final Optional<FolderSettings> folder;
  private final HelperBuilder builder;

  public Helpers(Console console, Engine engine, Problems.Resolved resolved, Encoding encoding) {
    this.console = console;
    this.problem = resolved.problem();
    this.folder = resolved.settings();
    this.builder =
        new HelperBuilder(
            engine.newBuilder(Problems.builtPrograms(console), problem.limits()), encoding);
  }

  /** The flag's program, or the one that grundy.yaml names. */
  Optional<Executable> named(Role role, @Nullable String typed) throws InterruptedException {
    if (typed != null) {
      return Optional.of(
          builder.build(role, problem, console.workingFolder(), typed, console.in()));
    }
    return build(role, folder.flatMap(settings -> settings.named(role)));
  }

  /** The same, or else the one with a usual name, which the user is told of. */
  public Optional<Executable> find(Role role, @Nullable String typed) throws InterruptedException {
    Optional<Executable> named = named(role, typed);
    if (named.isPresent()) {
      return named;
    }
    Optional<Executable> usual = build(role, folder.flatMap(settings -> settings.find(role)));
    usual.ifPresent(program -> console.note("Using " + program.name() + "."));
    return usual;
  }

  /** As {@link #find}, but a size or a family that is asked for can only be a description's. */
  public Optional<Executable> generator(@Nullable String typed, boolean sized)
      throws InterruptedException {
    return sized && typed == null && problem.maker().isPresent()
        ? Optional.empty()
        : find(Role.GENERATOR, typed);
  }

  private Optional<Executable> build(Role role, Optional<Path> file) throws InterruptedException {
    return file.isEmpty()
        ? Optional.empty()
        : Optional.of(builder.build(role, problem, file.get()));
  }
}
