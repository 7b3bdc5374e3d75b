package grundy.problem.explanation;

import java.util.List;

/**
 * A paragraph of theory.
 *
 * @param table the rows that follow the paragraph, headings first; empty when there are none
 */
public record Passage(String text, List<List<String>> table) {
  public static Passage of(String text) {
    return new Passage(text, List.of());
  }
}
