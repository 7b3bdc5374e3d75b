import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String line = scanner.hasNextLine() ? scanner.nextLine() : "";
        try {
            System.out.println(new Parser(line).parse());
        } catch (IllegalStateException | ArithmeticException e) {
            System.out.println("ERROR");
        }
    }
}

class Parser {
    private final String source;
    private int position = -1;
    private int current;

    Parser(String source) {
        this.source = source;
        advance();
    }

    private void advance() {
        position++;
        current = position < source.length() ? source.charAt(position) : -1;
    }

    private boolean accept(int wanted) {
        while (current == ' ') advance();
        if (current != wanted) return false;
        advance();
        return true;
    }

    BigInteger parse() {
        BigInteger value = additive();
        if (!accept(-1)) throw new IllegalStateException("Unexpected character at " + position);
        return value;
    }

    private BigInteger additive() {
        BigInteger value = multiplicative();
        while (true) {
            if (accept('+')) value = value.add(multiplicative());
            else if (accept('-')) value = value.subtract(multiplicative());
            else return value;
        }
    }

    private BigInteger multiplicative() {
        BigInteger value = primary();
        while (true) {
            if (accept('*')) value = value.multiply(primary());
            else if (accept('/')) value = value.divide(primary());
            else return value;
        }
    }

    private BigInteger primary() {
        if (accept('-')) return primary().negate();
        if (accept('(')) {
            BigInteger value = additive();
            if (!accept(')')) throw new IllegalStateException("Expected )");
            return value;
        }
        StringBuilder digits = new StringBuilder();
        while (Character.isDigit(current)) {
            digits.append((char) current);
            advance();
        }
        if (digits.length() == 0) throw new IllegalStateException("Expected a number");
        return new BigInteger(digits.toString());
    }
}
