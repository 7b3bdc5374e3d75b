package grundy.engine.compile;

import grundy.engine.rewrite.Program;
import grundy.engine.run.Executable;
import grundy.engine.run.JavaExecutable;
import grundy.engine.run.Machine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program that can run, or the reasons why there is none. */
public sealed interface Compilation {
  /** The user's own text, with any neighbours that were read. */
  List<SourceFile> sources();

  /** Whatever Grundy adapted or chose, as whole sentences. */
  List<String> adaptations();

  /**
   * A submission that compiled and has an entry point.
   *
   * @param fileByClass the name of the source of each of the user's classes, and of no other class
   * @param method the name of the method that a generated driver calls, or null for a whole program
   */
  record Compiled(
      Program program,
      List<SourceFile> sources,
      List<String> adaptations,
      Map<String, String> fileByClass,
      @Nullable String method)
      implements Compilation {

    /** What to change before pasting the program into HackerRank, if anything. */
    public @Nullable String tip() {
      return method != null || program.mainClass().equals("Solution")
          ? null
          : "The program starts in "
              + program.mainClass()
              + "; HackerRank wants a class named Solution, outside any package.";
    }

    public Executable on(Machine machine) {
      return JavaExecutable.submission(machine, program, fileByClass);
    }
  }

  /**
   * A submission that does not compile or has no entry point.
   *
   * @param message what a person should read first
   * @param errors the first few errors; empty when no line is to blame
   */
  record Failed(
      String message,
      List<SourceMessage> errors,
      List<SourceFile> sources,
      List<String> adaptations)
      implements Compilation {}
}
