import java.util.*;
import java.util.regex.*;

public class Main {
    interface Expr {
        long eval();
    }

    record Literal(long value) implements Expr {
        public long eval() {
            return value;
        }
    }

    record Binary(String symbol, Expr lhs, Expr rhs) implements Expr {
        public long eval() {
            return switch (symbol) {
                case "+" -> lhs.eval() + rhs.eval();
                case "-" -> lhs.eval() - rhs.eval();
                case "*" -> lhs.eval() * rhs.eval();
                case "/" -> lhs.eval() / rhs.eval();
                default -> throw new UnsupportedOperationException(symbol);
            };
        }
    }

    private static final Queue<String> input = new LinkedList<>();

    private static int bindingPower(String symbol) {
        if ("*".equals(symbol) || "/".equals(symbol)) {
            return 20;
        }
        return "+".equals(symbol) || "-".equals(symbol) ? 10 : -1;
    }

    private static Expr parse(int minimum) {
        String head = input.remove();
        Expr tree;
        switch (head) {
            case "-" -> tree = new Binary("-", new Literal(0), parse(30));
            case "(" -> {
                tree = parse(0);
                if (!")".equals(input.poll())) {
                    throw new NoSuchElementException("unclosed bracket");
                }
            }
            default -> tree = new Literal(Long.parseLong(head));
        }
        while (bindingPower(input.peek()) > minimum) {
            String symbol = input.remove();
            tree = new Binary(symbol, tree, parse(bindingPower(symbol)));
        }
        return tree;
    }

    public static void main(String[] args) {
        String output = "ERROR";
        try (Scanner stdin = new Scanner(System.in)) {
            Matcher matcher = Pattern.compile("\\d+|\\S").matcher(stdin.nextLine());
            while (matcher.find()) {
                input.add(matcher.group());
            }
            Expr root = parse(0);
            if (input.isEmpty()) {
                output = Long.toString(root.eval());
            }
        } catch (RuntimeException ignored) {
            // output stays ERROR
        }
        System.out.println(output);
    }
}
