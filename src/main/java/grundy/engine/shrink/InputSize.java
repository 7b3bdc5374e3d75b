package grundy.engine.shrink;

import grundy.io.Bytes;
import grundy.io.Words;
import java.util.Comparator;

/**
 * How much an input of unknown format gives a person to read.
 *
 * @param total of its numbers, without their signs
 */
public record InputSize(long tokens, long bytes, double total, boolean hasNegative) {
  static final Comparator<InputSize> ORDER =
      Comparator.comparingLong(InputSize::tokens)
          .thenComparingLong(InputSize::bytes)
          .thenComparingDouble(InputSize::total);

  public static InputSize of(Bytes input) {
    byte[] text = input.all();
    long tokens = 0;
    double total = 0;
    double number = 0;
    boolean negative = false;
    int previous = ' ';
    for (byte each : text) {
      int next = each & 0xff;
      boolean digit = next >= '0' && next <= '9';
      tokens += previous <= ' ' && next > ' ' ? 1 : 0;
      negative |= digit && previous == '-';
      total += digit ? 0 : number;
      number = digit ? 10 * number + next - '0' : 0;
      previous = next;
    }
    return new InputSize(tokens, text.length, total + number, negative);
  }

  public boolean isBelow(InputSize other) {
    return ORDER.compare(this, other) < 0;
  }

  /** "shrunk from 345 tokens to 7"; in bytes if the tokens are as many. */
  public String shrunkTo(Bytes input) {
    InputSize smaller = of(input);
    if (tokens > smaller.tokens) {
      return "shrunk from " + Words.count(tokens, "token") + " to " + Words.number(smaller.tokens);
    }
    return bytes > smaller.bytes
        ? "shrunk from " + Words.count(bytes, "byte") + " to " + Words.number(smaller.bytes)
        : "shrunk";
  }
}
