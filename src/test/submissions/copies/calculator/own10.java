import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    enum Kind { NUMBER, PLUS, MINUS, STAR, SLASH, OPEN, CLOSE, EOF }

    static class CalcException extends Exception { }

    private final String text;
    private int offset;
    private Kind kind;
    private long number;

    Main(String text) {
        this.text = text;
    }

    void nextToken() throws CalcException {
        if (offset == text.length()) {
            kind = Kind.EOF;
            return;
        }
        char c = text.charAt(offset++);
        switch (c) {
            case ' ' -> nextToken();
            case '+' -> kind = Kind.PLUS;
            case '-' -> kind = Kind.MINUS;
            case '*' -> kind = Kind.STAR;
            case '/' -> kind = Kind.SLASH;
            case '(' -> kind = Kind.OPEN;
            case ')' -> kind = Kind.CLOSE;
            default -> {
                if (!Character.isDigit(c)) throw new CalcException();
                kind = Kind.NUMBER;
                number = Character.getNumericValue(c);
                for (; offset < text.length() && Character.isDigit(text.charAt(offset)); offset++) {
                    number = 10 * number + Character.getNumericValue(text.charAt(offset));
                }
            }
        }
    }

    void expect(Kind expected) throws CalcException {
        if (kind != expected) throw new CalcException();
        nextToken();
    }

    long expr() throws CalcException {
        long total = term();
        while (kind == Kind.PLUS || kind == Kind.MINUS) {
            Kind operator = kind;
            nextToken();
            total += operator == Kind.PLUS ? term() : -term();
        }
        return total;
    }

    long term() throws CalcException {
        long total = factor();
        while (kind == Kind.STAR || kind == Kind.SLASH) {
            Kind operator = kind;
            nextToken();
            long operand = factor();
            if (operator == Kind.STAR) total = total * operand;
            else if (operand != 0) total = total / operand;
            else throw new CalcException();
        }
        return total;
    }

    long factor() throws CalcException {
        long result = number;
        if (kind == Kind.NUMBER) {
            nextToken();
        } else if (kind == Kind.MINUS) {
            nextToken();
            result = -factor();
        } else {
            expect(Kind.OPEN);
            result = expr();
            expect(Kind.CLOSE);
        }
        return result;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String line = reader.readLine();
        Main calculator = new Main(line == null ? "" : line);
        try {
            calculator.nextToken();
            long result = calculator.expr();
            calculator.expect(Kind.EOF);
            System.out.println(result);
        } catch (CalcException e) {
            System.out.println("ERROR");
        }
    }
}
