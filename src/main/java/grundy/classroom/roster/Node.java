package grundy.classroom.roster;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A file or folder, on disk or in an archive. Nothing is read until it is asked for. */
sealed interface Node {
  String name();

  /** In lower case and without its dot; empty if there is none. */
  default String extension() {
    int dot = name().lastIndexOf('.');
    return dot <= 0 ? "" : name().substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** The name without its extension. */
  default String stem() {
    int dot = name().lastIndexOf('.');
    return dot <= 0 ? name() : name().substring(0, dot);
  }

  default boolean isJava() {
    return extension().equals("java");
  }

  default boolean isZip() {
    return extension().equals("zip") || extension().equals("jar");
  }

  Node named(String name);

  /**
   * A regular file.
   *
   * @param content reads at most about so many bytes, or throws an UnusableInputException
   */
  record File(String name, long size, IntFunction<byte[]> content) implements Node {
    @Override
    public Node named(String name) {
      return new File(name, size, content);
    }
  }

  /** A folder, whose children come in the order of their names. */
  record Folder(String name, Supplier<List<Node>> children) implements Node {
    @Override
    public Node named(String name) {
      return new Folder(name, children);
    }
  }

  /**
   * Something that is not opened.
   *
   * @param why what follows its name in a sentence
   */
  record Closed(String name, String why) implements Node {
    static Closed link(String name) {
      return new Closed(name, "is a link, which could lead to anyone's file and is not followed");
    }

    @Override
    public Node named(String name) {
      return new Closed(name, why);
    }
  }
}
