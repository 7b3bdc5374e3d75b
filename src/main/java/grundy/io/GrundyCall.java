package grundy.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds a command of Grundy's for a user to copy, such as the one that repeats a grading. */
public final class GrundyCall {
  private final List<String> words = new ArrayList<>();
  private final UnaryOperator<String> path;

  /** With no words yet. {@code path} rewrites each path that is added. */
  public GrundyCall(UnaryOperator<String> path) {
    this.path = path;
  }

  /** Paths stay as they are given. */
  public static GrundyCall of(String... words) {
    return new GrundyCall(UnaryOperator.identity()).add(List.of(words));
  }

  public GrundyCall add(List<String> more) {
    words.addAll(more);
    return this;
  }

  public GrundyCall flag(String name, boolean given) {
    return given ? add(List.of(name)) : this;
  }

  /** Adds nothing if there is no value. */
  public GrundyCall option(String name, @Nullable Object value) {
    return value == null ? this : add(List.of(name, value.toString()));
  }

  public GrundyCall file(String name, @Nullable String typed) {
    return option(name, typed == null ? null : path.apply(typed));
  }

  /** The words after {@code grundy}. */
  public List<String> words() {
    return List.copyOf(words);
  }

  public String text() {
    return "grundy " + Shell.command(words);
  }
}
