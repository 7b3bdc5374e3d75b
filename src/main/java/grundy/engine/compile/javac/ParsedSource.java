package grundy.engine.compile.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A source's syntax tree, as far as it has one. Nothing is resolved, and no code runs. */
public record ParsedSource(CompilationUnitTree unit, SourcePositions positions) {
  /** In the order of the texts. Many at once cost much less than each alone. */
  public static List<ParsedSource> of(List<String> texts) {
    List<JavaFileObject> files = new ArrayList<>();
    for (String text : texts) {
      files.add(
          new SimpleJavaFileObject(
              URI.create("memory:/" + files.size() + "/Main.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
              return text;
            }
          });
    }
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    Writer.nullWriter(), null, error -> {}, List.of("-proc:none"), null, files);
    try {
      List<ParsedSource> parsed = new ArrayList<>();
      task.parse()
          .forEach(
              unit ->
                  parsed.add(new ParsedSource(unit, Trees.instance(task).getSourcePositions())));
      return parsed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
