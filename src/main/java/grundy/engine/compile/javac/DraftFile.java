package grundy.engine.compile.javac;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A draft as the compiler sees it: a file in which a public class may have any name. */
final class DraftFile extends SimpleJavaFileObject {
  private final Draft draft;
  private final String text;

  DraftFile(Draft draft) {
    super(uri(draft.compilerName()), Kind.SOURCE);
    this.draft = draft;
    this.text = draft.text();
  }

  private static URI uri(String name) {
    try {
      return new URI("memory", null, "/source/" + name, null);
    } catch (URISyntaxException e) {
      return URI.create("memory:/source/Solution.java");
    }
  }

  Draft draft() {
    return draft;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return switch (simpleName) {
      case "module-info" -> false;
      case "package-info" -> draft.stem().equals(simpleName);
      default -> kind == Kind.SOURCE;
    };
  }
}
