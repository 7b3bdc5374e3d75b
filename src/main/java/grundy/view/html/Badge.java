package grundy.view.html;

import grundy.problem.Headline;
import grundy.problem.Verdict;

/**
 * A verdict as it is drawn: by word and sign as well as by colour.
 *
 * @param tone the CSS class that colours it
 */
public record Badge(String code, String title, String sign, String tone) {
  public static Badge of(Headline headline) {
    return headline.partial()
        ? new Badge(headline.code(), headline.title(), "▲", "over")
        : of(headline.verdict());
  }

  public static Badge of(Verdict verdict) {
    return switch (verdict) {
      case AC -> of(verdict, "✓", "good");
      case WA, RE, CE -> of(verdict, "✕", "bad");
      case TLE, MLE, OLE -> of(verdict, "▲", "over");
      case JE -> of(verdict, "?", "quiet");
      case SKIPPED -> of(verdict, "–", "quiet");
    };
  }

  private static Badge of(Verdict verdict, String sign, String tone) {
    return new Badge(verdict.name(), verdict.title(), sign, tone);
  }

  Badge titled(String other) {
    return new Badge(code, other, sign, tone);
  }
}
