import java.util.Scanner;

public class Main {
    static String s;
    static int pos = 0;

    static char peek() {
        while (pos < s.length() && s.charAt(pos) == ' ') {
            pos++;
        }
        return pos < s.length() ? s.charAt(pos) : '\0';
    }

    static long expression() {
        long result = term();
        while (peek() == '+' || peek() == '-') {
            char op = s.charAt(pos++);
            if (op == '+') {
                result += term();
            } else {
                result -= term();
            }
        }
        return result;
    }

    static long term() {
        long result = factor();
        while (peek() == '*' || peek() == '/') {
            char op = s.charAt(pos++);
            if (op == '*') {
                result *= factor();
            } else {
                result /= factor();
            }
        }
        return result;
    }

    static long factor() {
        char c = peek();
        if (c == '-') {
            pos++;
            return -factor();
        }
        if (c == '(') {
            pos++;
            long value = expression();
            if (peek() != ')') throw new RuntimeException("missing bracket");
            pos++;
            return value;
        }
        int start = pos;
        while (pos < s.length() && Character.isDigit(s.charAt(pos))) {
            pos++;
        }
        return Long.parseLong(s.substring(start, pos));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        try {
            s = sc.nextLine();
            long answer = expression();
            if (peek() != '\0') throw new RuntimeException("extra input");
            System.out.println(answer);
        } catch (RuntimeException e) {
            System.out.println("ERROR");
        }
    }
}
