package grundy.problem.description;

import java.math.BigDecimal;
import java.util.List;

/** How a value is written. A word or a letter is held as its place among the choices. */
public sealed interface Spelling {
  String text(long value);

  /** What the value's name stands for in an expression. */
  default long meaning(long value) {
    return value;
  }

  /** A number, held in units of its last decimal. */
  record Digits(int decimals) implements Spelling {
    static final Digits WHOLE = new Digits(0);

    @Override
    public String text(long value) {
      return decimals == 0
          ? Long.toString(value)
          : BigDecimal.valueOf(value, decimals).toPlainString();
    }
  }

  /** One of some words, which stand for themselves if all are whole numbers. */
  record Choice(List<String> words, boolean numeric) implements Spelling {
    Choice(List<String> words) {
      this(words, words.stream().allMatch(word -> word.matches("-?[0-9]{1,18}")));
    }

    @Override
    public String text(long value) {
      return words.get((int) value);
    }

    @Override
    public long meaning(long value) {
      return numeric ? Long.parseLong(text(value)) : value;
    }
  }

  /** One of some letters, which are in order and each one {@code char}. */
  record Letter(String letters) implements Spelling {
    @Override
    public String text(long value) {
      return String.valueOf(letters.charAt((int) value));
    }
  }
}
