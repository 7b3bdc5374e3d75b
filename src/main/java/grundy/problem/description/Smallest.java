package grundy.problem.description;

import grundy.io.Bytes;
import grundy.problem.InputShrinker.Trial;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The smallest failing input so far, which a candidate replaces if it is valid and fails. */
final class Smallest {
  /** Bounds for a trial that has no budget of its own. */
  private static final int MOST_RUNS = 5_000;

  private static final long MOST_PARTS_WRITTEN = 200_000_000;

  private final Grammar grammar;
  private final Roles roles;
  private final Trial trial;
  private final Set<Long> tried = new HashSet<>();
  private String text;
  private long tokens;
  private InputLayout layout;
  private int runs;
  private long partsWritten;

  Smallest(Grammar grammar, Roles roles, Trial trial, Parts failing) {
    this.grammar = grammar;
    this.roles = roles;
    this.trial = trial;
    this.layout = new InputLayout(failing, grammar, roles);
    this.text = new Edit(failing).text(grammar);
    this.tokens = tokens(text);
  }

  String text() {
    return text;
  }

  InputLayout layout() {
    return layout;
  }

  int runs() {
    return runs;
  }

  boolean isSpent() {
    return runs >= MOST_RUNS || partsWritten > MOST_PARTS_WRITTEN || trial.isSpent();
  }

  /** Whether the edited input is smaller, valid and fails, and so is now the smallest. */
  boolean accepts(Supplier<Edit> edit) throws InterruptedException {
    partsWritten += layout.parts().size();
    return !isSpent() && accepts(edit.get().text(grammar));
  }

  boolean accepts(String candidate) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    long candidateTokens = tokens(candidate);
    if (!isSmaller(candidate, candidateTokens) || !tried.add(fingerprint(candidate))) {
      return false;
    }
    Parts parts = new Parts();
    if (new InputValidator(grammar, candidate, true, parts).violation().isPresent()) {
      return false;
    }
    runs++;
    if (!trial.fails(Bytes.of(candidate))) {
      return false;
    }
    text = candidate;
    tokens = candidateTokens;
    layout = new InputLayout(parts, grammar, roles);
    return true;
  }

  /** Fewer tokens, then fewer characters, then earlier in the alphabet. */
  private boolean isSmaller(String candidate, long candidateTokens) {
    if (candidateTokens != tokens) {
      return candidateTokens < tokens;
    }
    return candidate.length() == text.length()
        ? candidate.compareTo(text) < 0
        : candidate.length() < text.length();
  }

  private static long tokens(String text) {
    return IntStream.range(0, text.length())
        .filter(at -> text.charAt(at) > ' ' && (at == 0 || text.charAt(at - 1) <= ' '))
        .count();
  }

  /** {@code hashCode} would take many short rows of digits for one another. */
  private static long fingerprint(String text) {
    return text.chars().asLongStream().reduce(1, (hash, c) -> hash * 0x100000001B3L + c);
  }
}
