package grundy.problem;

/**
 * A submission's verdict as people are shown it.
 *
 * @param partial the verdict is AC by a package's rules, but the score is below the highest
 */
public record Headline(Verdict verdict, boolean partial) {
  private static final String PARTIAL = "PART";

  /**
   * The inverse of {@link #code}.
   *
   * @throws IllegalArgumentException if there is no such code
   */
  public static Headline ofCode(String code) {
    return code.equals(PARTIAL)
        ? new Headline(Verdict.AC, true)
        : new Headline(Verdict.valueOf(code), false);
  }

  public String code() {
    return partial ? PARTIAL : verdict.name();
  }

  public String title() {
    return partial ? "Not full marks" : verdict.title();
  }
}
