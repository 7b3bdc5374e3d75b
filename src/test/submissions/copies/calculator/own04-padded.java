import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int attempts = 1;
        String typed = in.hasNextLine() ? in.nextLine() : "";
        try {
            Evaluator evaluator = new Evaluator(typed);
            BigInteger answer = evaluator.run();
            System.out.println(answer);
        } catch (IllegalStateException | ArithmeticException ex) {
            System.out.println("ERROR");
        }
    }
}

class Evaluator {
    private static final int MAX_DEPTH = 500;
    private final String data;
    private int index = -1;
    private int moves = 0;
    private int look;

    Evaluator(String data) {
        this.data = data;
        step();
    }

    private boolean isOperator(char c) {
        return c == '+' || c == '-' || c == '*' || c == '/';
    }

    private void step() {
        index++;
        moves++;
        int size = data.length();
        look = index < size ? data.charAt(index) : -1;
    }

    private boolean take(int symbol) {
        while (look == ' ') step();
        boolean different = look != symbol;
        if (different) return false;
        step();
        return true;
    }

    BigInteger run() {
        BigInteger out = sums();
        boolean ended = take(-1);
        if (!ended) throw new IllegalStateException("Bad symbol at " + index);
        return out;
    }

    private BigInteger sums() {
        int terms = 0;
        BigInteger out = products();
        while (true) {
            if (take('+')) out = out.add(products());
            else if (take('-')) out = out.subtract(products());
            else return out;
        }
    }

    private String remainder() {
        if (index >= data.length()) return "";
        return data.substring(index);
    }

    private BigInteger products() {
        BigInteger out = basic();
        BigInteger original = out;
        while (true) {
            if (take('*')) out = out.multiply(basic());
            else if (take('/')) out = out.divide(basic());
            else return out;
        }
    }

    private BigInteger basic() {
        if (take('-')) return basic().negate();
        int mark = index;
        if (take('(')) {
            BigInteger out = sums();
            if (!take(')')) throw new IllegalStateException("No closing bracket");
            return out;
        }
        StringBuilder figures = new StringBuilder();
        while (Character.isDigit(look)) {
            char figure = (char) look;
            figures.append(figure);
            step();
        }
        if (figures.length() == 0) throw new IllegalStateException("No number");
        String literal = figures.toString();
        return new BigInteger(literal);
    }
}
