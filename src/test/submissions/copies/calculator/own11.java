import java.util.*;

public class Main {
  static int precedence(char c) {
    switch (c) {
      case '+':
      case '-':
        return 1;
      case '*':
      case '/':
        return 2;
      case '#':
        return 3;
    }
    return -1;
  }

  static long applyOp(char op, long b, long a) {
    if (op == '+') return a + b;
    else if (op == '-' || op == '#') return a - b;
    else if (op == '*') return a * b;
    if (b == 0) throw new ArithmeticException("Cannot divide by zero");
    return a / b;
  }

  static boolean valid(String e) {
    if (!e.matches("[0-9+*/() -]+") || e.matches(".*\\d +\\d.*")) return false;
    int open = 0;
    char prev = '(';
    for (char c : e.replace(" ", "").toCharArray()) {
      boolean operand = Character.isDigit(prev) || prev == ')';
      if (c == '(' && operand) return false;
      if (Character.isDigit(c) && prev == ')') return false;
      if ("+*/)".contains("" + c) && !operand) return false;
      if (c == '(') open++;
      if (c == ')' && --open < 0) return false;
      prev = c;
    }
    return open == 0 && (Character.isDigit(prev) || prev == ')');
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    String exp = scan.nextLine();
    if (!valid(exp)) {
      System.out.println("ERROR");
      return;
    }
    // a unary minus becomes 0#x
    exp = "(" + exp.replace(" ", "").replaceAll("(?<![0-9)])-", "0#") + ")";
    Stack<Long> operands = new Stack<Long>();
    Stack<Character> operators = new Stack<Character>();
    int i = 0;
    try {
      while (i < exp.length()) {
        char c = exp.charAt(i);
        if (Character.isDigit(c)) {
          int j = i;
          while (Character.isDigit(exp.charAt(j))) j++;
          operands.push(Long.parseLong(exp.substring(i, j)));
          i = j;
          continue;
        }
        if (c != '(' && c != '#') {
          while (operators.peek() != '(' && precedence(c) <= precedence(operators.peek()))
            operands.push(applyOp(operators.pop(), operands.pop(), operands.pop()));
        }
        if (c == ')') operators.pop();
        else operators.push(c);
        i++;
      }
      System.out.println(operands.peek());
    } catch (ArithmeticException ex) {
      System.out.println("ERROR");
    }
  }
}
