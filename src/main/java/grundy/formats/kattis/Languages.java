package grundy.formats.kattis;

import grundy.engine.build.Language;
import java.util.List;
import java.util.Optional;

/** The languages that a package takes submissions in, by the format's codes. None means all. */
public record Languages(List<String> codes) {
  /** Why a submission in this language is not taken, as a clause, if it is not. */
  public Optional<String> objectionTo(Language language) {
    String taken =
        switch (language) {
          case JAVA -> "all|java(algs4)?";
          case CPP -> "all|cpp(gmp)?";
          case C -> "all|c(gmp)?";
          case PYTHON -> "all|python3(numpy)?";
        };
    return codes.isEmpty() || codes.stream().anyMatch(code -> code.matches(taken))
        ? Optional.empty()
        : Optional.of("not among the problem's languages, which are " + String.join(", ", codes));
  }
}
