package grundy.engine.compile.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import grundy.engine.compile.CompilerExit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** One run of the compiler. It parses at once; the caller decides whether to go on. */
public final class JavacRun {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-g",
          "-nowarn",
          "-Xlint:none",
          "-XDstringConcat=inline",
          "--should-stop=ifError=FLOW");

  private enum Phase {
    PARSE,
    ANALYZE,
    GENERATE
  }

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final List<Draft> drafts;
  private final List<Unit> units = new ArrayList<>();
  private final ClassOutput output;
  private final JavacTask task;
  private final boolean parsed;

  JavacRun(JavaCompiler compiler, JavaFileManager files, List<Draft> drafts) {
    this.drafts = List.copyOf(drafts);
    List<DraftFile> sources = new ArrayList<>();
    for (Draft draft : drafts) {
      sources.add(new DraftFile(draft));
    }
    output = new ClassOutput(files);
    task =
        (JavacTask)
            compiler.getTask(Writer.nullWriter(), output, diagnostics, OPTIONS, null, sources);
    run(Phase.PARSE);
    parsed = errors().isEmpty();
  }

  /** Whether the syntax is right. */
  public boolean isParsed() {
    return parsed;
  }

  /** Resolves names and checks types, and returns whether all is still well. */
  public boolean analyze() {
    run(Phase.ANALYZE);
    return errors().isEmpty();
  }

  /** Writes the class files, which spoils the trees, and returns whether all is still well. */
  public boolean generate() {
    run(Phase.GENERATE);
    return errors().isEmpty();
  }

  private void run(Phase phase) {
    try {
      if (phase == Phase.PARSE) {
        for (CompilationUnitTree tree : task.parse()) {
          units.add(new Unit(drafts.get(units.size()), tree, Trees.instance(task)));
        }
      } else if (phase == Phase.ANALYZE) {
        task.analyze();
      } else {
        task.generate();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException | AssertionError e) {
      throw blame(e);
    }
  }

  /** The compiler wraps whatever stops it. A damaged JDK is not the source's fault. */
  private static RuntimeException blame(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CompilerLimitException limit) {
        return limit;
      } else if (cause instanceof StackOverflowError) {
        return new CompilerLimitException(CompilerExit.OUT_OF_STACK);
      } else if (cause instanceof OutOfMemoryError) {
        return new CompilerLimitException(CompilerExit.OUT_OF_MEMORY);
      } else if (cause instanceof IOException || cause instanceof LinkageError) {
        return new IllegalStateException(cause.toString(), cause);
      }
    }
    return new CompilerLimitException(CompilerExit.COMPILER_CRASHED);
  }

  public List<CompileError> errors() {
    List<CompileError> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
      if (found.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(
            new CompileError(
                found.getSource() instanceof DraftFile file ? file.draft() : drafts.get(0),
                found.getCode(),
                (int) found.getPosition(),
                (int) found.getEndPosition(),
                found.getMessage(Locale.ROOT)));
      }
    }
    return errors;
  }

  public List<Unit> units() {
    return units;
  }

  public Unit unitOf(CompileError error) {
    return units.get(drafts.indexOf(error.draft()));
  }

  /** Whether a file that the user gave has a method of this name. */
  public boolean declaresMethod(String name) {
    for (Unit unit : units) {
      if (!unit.draft().isNeighbour() && unit.declaresMethod(name)) {
        return true;
      }
    }
    return false;
  }

  public Elements elements() {
    return task.getElements();
  }

  public Types types() {
    return task.getTypes();
  }

  public Map<String, byte[]> classes() {
    return output.classes;
  }

  public Map<String, Draft> draftByClass() {
    return output.draftByClass;
  }
}
