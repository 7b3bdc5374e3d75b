import java.io.*;

public class Main
{
  public static void main(String[] argv) throws IOException
  {
    BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in));
    String typed = keyboard.readLine();
    if (typed == null) { typed = ""; }
    int length = typed.length();
    String padded = typed + "#";
    symbols = padded.toCharArray();
    long answer = readTerms();
    if (!failed && cursor == length) { System.out.println(answer); }
    else { System.out.println("ERROR"); }
  }

  // handles + and -
  static long readTerms()
  {
    int seen = 0;
    long total = readFactors();
    for (; !failed && (symbols[cursor] == '-' || symbols[cursor] == '+'); seen += 1)
    {
      int direction = symbols[cursor] != '+' ? -1 : 1;
      cursor += 1;
      long next = readFactors();
      total = total + direction * next;
    }
    return total;
  }

  static boolean isBracket(char c)
  {
    return c == '(' || c == ')';
  }

  static boolean atDigit()
  {
    return symbols[cursor] >= '0' && symbols[cursor] <= '9';
  }

  // handles a number, brackets or a minus sign
  static long readValue()
  {
    long value = 0;
    int startedAt = cursor;
    eatBlanks();
    if (symbols[cursor] == '-')
    {
      cursor += 1;
      long positive = readValue();
      value = -positive;
    }
    else if (symbols[cursor] != '(')
    {
      if (!atDigit()) { failed = true; }
      for (; atDigit(); cursor += 1)
        value = 10 * value + symbols[cursor] - '0';
    }
    else
    {
      cursor += 1;
      value = readTerms();
      if (symbols[cursor] != ')') { failed = true; }
      else { cursor += 1; }
    }
    eatBlanks();
    return value;
  }

  // handles * and /
  static long readFactors()
  {
    long total = readValue();
    while (!failed && (symbols[cursor] == '/' || symbols[cursor] == '*'))
    {
      boolean dividing = symbols[cursor] != '*';
      cursor += 1;
      long next = readValue();
      if (dividing)
      {
        if (next != 0) { total = total / next; }
        else { failed = true; }
      }
      else { total = total * next; }
    }
    return total;
  }

  static void eatBlanks()
  {
    for (; symbols[cursor] == '\t' || symbols[cursor] == ' '; ) { cursor += 1; }
  }

  static boolean failed;
  static int cursor;
  static int warnings = 0;
  static char[] symbols;
}
