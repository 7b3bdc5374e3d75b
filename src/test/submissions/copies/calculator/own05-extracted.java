import java.util.*;

public class Main {
    static final Map<String, Integer> ORDER = Map.of("(", 0, "+", 1, "-", 1, "*", 2, "/", 2, "neg", 3);

    static List<String> convert(String text) {
        List<String> rpn = new ArrayList<>();
        Deque<String> held = new ArrayDeque<>();
        StringTokenizer parts = new StringTokenizer(text, "+-*/() ", true);
        boolean haveOperand = false;
        while (parts.hasMoreTokens()) {
            String part = parts.nextToken();
            if (part.isBlank()) continue;
            if (part.equals("(") && !haveOperand) {
                held.push(part);
            } else if (part.matches("[0-9]+") && !haveOperand) {
                rpn.add(part);
            } else if (part.equals("-") && !haveOperand) {
                held.push("neg");
            } else if (part.equals(")") && haveOperand) {
                while (!held.getFirst().equals("(")) rpn.add(held.pop());
                held.pop();
            } else if (!(part.matches("[-+*/]") && haveOperand)) {
                throw new InputMismatchException(part);
            } else {
                while (!held.isEmpty() && ORDER.get(held.peek()) >= ORDER.get(part)) {
                    rpn.add(held.pop());
                }
                held.push(part);
            }
            haveOperand = part.matches("[0-9]+") || part.equals(")");
        }
        if (!haveOperand || held.contains("(")) throw new InputMismatchException();
        rpn.addAll(held);
        return rpn;
    }

    static long combine(String sign, long x, long y) {
        return switch (sign) {
            case "+" -> x + y;
            case "-" -> x - y;
            case "*" -> x * y;
            default -> x / y;
        };
    }

    static long calculate(List<String> rpn) {
        Deque<Long> numbers = new ArrayDeque<>();
        for (String part : rpn) {
            if (!part.matches("[0-9]+")) {
                if (!part.equals("neg")) {
                    long y = numbers.pop();
                    long x = numbers.pop();
                    numbers.push(combine(part, x, y));
                } else {
                    numbers.push(-numbers.pop());
                }
            } else {
                numbers.push(Long.valueOf(part));
            }
        }
        return numbers.pop();
    }

    public static void main(String[] args) {
        try {
            List<String> rpn = convert(new Scanner(System.in).nextLine());
            System.out.println(calculate(rpn));
        } catch (RuntimeException ex) {
            System.out.println("ERROR");
        }
    }
}
