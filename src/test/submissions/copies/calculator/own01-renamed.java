import java.util.Scanner;

/* A small calculator for whole numbers */
public class Main
{
  static String formula;
  static int cursor = 0; // where we are in the formula

  // next character that is not a space
  static char lookAhead()
  {
    while (cursor < formula.length() && formula.charAt(cursor) == ' ')
    {
      cursor++;
    }
    return cursor < formula.length() ? formula.charAt(cursor) : '\0';
  }

  // plus and minus
  static long addSub()
  {
    long acc = mulDiv();
    while (lookAhead() == '+' || lookAhead() == '-')
    {
      char symbol = formula.charAt(cursor++);
      if (symbol == '+')
      {
        acc += mulDiv();
      }
      else
      {
        acc -= mulDiv();
      }
    }
    return acc;
  }

  // times and divide
  static long mulDiv()
  {
    long acc = single();
    while (lookAhead() == '*' || lookAhead() == '/')
    {
      char symbol = formula.charAt(cursor++);
      if (symbol == '*')
      {
        acc *= single();
      }
      else
      {
        acc /= single();
      }
    }
    return acc;
  }

  // a number, a negation or something in brackets
  static long single()
  {
    char letter = lookAhead();
    if (letter == '-')
    {
      cursor++;
      return -single();
    }
    if (letter == '(')
    {
      cursor++;
      long inside = addSub();
      if (lookAhead() != ')')
        throw new RuntimeException("not closed");
      cursor++;
      return inside;
    }
    int begin = cursor;
    while (cursor < formula.length() && Character.isDigit(formula.charAt(cursor)))
    {
      cursor++;
    }
    return Long.parseLong(formula.substring(begin, cursor));
  }

  public static void main(String[] argv)
  {
    Scanner reader = new Scanner(System.in);
    try
    {
      formula = reader.nextLine();
      long outcome = addSub();
      if (lookAhead() != '\0')
        throw new RuntimeException("leftovers");
      System.out.println(outcome);
    }
    catch (RuntimeException err)
    {
      System.out.println("ERROR");
    }
  }
}
