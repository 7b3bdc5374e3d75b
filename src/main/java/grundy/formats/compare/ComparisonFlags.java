package grundy.formats.compare;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The flags of a package's default comparison. */
public record ComparisonFlags(
    boolean caseSensitive, boolean spaceSensitive, Optional<Tolerance> tolerance) {
  /** A folder's own, which unlike the format's default holds for letters of any script. */
  public static final String IGNORE_CASE = "ignore_case";

  /**
   * Reads the flags of a package.
   *
   * @throws IllegalArgumentException with the cause and the cure
   */
  public static ComparisonFlags parse(List<String> words) {
    boolean caseSensitive = false;
    boolean spaceSensitive = false;
    List<String> tolerances = new ArrayList<>();
    BigDecimal absolute = BigDecimal.ZERO;
    BigDecimal relative = BigDecimal.ZERO;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      if (flag.startsWith("float_")) {
        tolerances.add(flag);
      }
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = bound(flag, rest);
        case "float_relative_tolerance" -> relative = bound(flag, rest);
        case "float_tolerance" -> {
          absolute = bound(flag, rest);
          relative = absolute;
        }
        default ->
            throw new IllegalArgumentException(
                "'"
                    + flag
                    + "' is not known; use case_sensitive, space_change_sensitive, float_tolerance,"
                    + " float_absolute_tolerance or float_relative_tolerance");
      }
    }
    checkNoConflict(tolerances);
    return new ComparisonFlags(
        caseSensitive,
        spaceSensitive,
        tolerances.isEmpty() ? Optional.empty() : Optional.of(new Tolerance(absolute, relative)));
  }

  private static void checkNoConflict(List<String> tolerances) {
    Set<String> seen = new HashSet<>();
    for (String flag : tolerances) {
      if (!seen.add(flag)) {
        throw new IllegalArgumentException(
            flag + " is given twice, which the format forbids; keep one");
      }
    }
    if (seen.remove("float_tolerance") && !seen.isEmpty()) {
      throw new IllegalArgumentException(
          "float_tolerance sets both tolerances, so the format forbids "
              + Collections.min(seen)
              + " beside it; keep one");
    }
  }

  private static BigDecimal bound(String flag, Iterator<String> rest) {
    String word = rest.hasNext() ? rest.next() : "";
    if (!word.matches("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")) {
      throw new IllegalArgumentException(
          flag + " takes a number that is not negative, such as 1e-6, not '" + word + "'");
    }
    return new BigDecimal(word);
  }
}
