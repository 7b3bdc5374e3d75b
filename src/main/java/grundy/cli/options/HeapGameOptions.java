package grundy.cli.options;

import grundy.games.theory.Octal;
import grundy.games.theory.Subtraction;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name a game of heaps in place of a problem. */
public final class HeapGameOptions {
  @Option(
      names = "--subtract",
      paramLabel = "A,B,…",
      description =
          "Instead of a problem, the game in which a move takes one of these amounts from a heap.")
  private @Nullable String subtract;

  @Option(
      names = "--octal",
      paramLabel = "CODE",
      description = "Instead of a problem, the octal game with this code, such as 0.77 for Kayles.")
  private @Nullable String octal;

  /** How many games the flags name. */
  public int count() {
    return (subtract == null ? 0 : 1) + (octal == null ? 0 : 1);
  }

  public @Nullable List<Integer> amounts() {
    return subtract == null ? null : Subtraction.parse(subtract).amounts();
  }

  public @Nullable String code() {
    return octal == null ? null : game().code();
  }

  public Octal game() {
    return subtract != null
        ? Octal.of(Subtraction.parse(subtract))
        : Octal.parse(Objects.requireNonNull(octal));
  }

  public String title() {
    return subtract != null ? "A subtraction game" : "The octal game " + code();
  }
}
