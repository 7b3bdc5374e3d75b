import java.util.*;

public class Main {
    static final Map<String, Integer> RANK = Map.of("(", 0, "+", 1, "-", 1, "*", 2, "/", 2, "neg", 3);

    static boolean isNumber(String token) {
        return token.matches("[0-9]+");
    }

    // step 1: infix to postfix
    static List<String> toPostfix(String infix) {
        List<String> output = new ArrayList<>();
        Deque<String> stack = new ArrayDeque<>();
        StringTokenizer st = new StringTokenizer(infix, "+-*/() ", true);
        boolean afterValue = false;
        while (st.hasMoreTokens()) {
            String token = st.nextToken();
            if (token.isBlank()) continue;
            if (isNumber(token) && !afterValue) {
                output.add(token);
            } else if (token.equals("(") && !afterValue) {
                stack.push(token);
            } else if (token.equals("-") && !afterValue) {
                stack.push("neg");
            } else if (token.equals(")") && afterValue) {
                while (!stack.getFirst().equals("(")) output.add(stack.pop());
                stack.pop();
            } else if (token.matches("[-+*/]") && afterValue) {
                while (!stack.isEmpty() && RANK.get(stack.peek()) >= RANK.get(token)) {
                    output.add(stack.pop());
                }
                stack.push(token);
            } else {
                throw new InputMismatchException(token);
            }
            afterValue = isNumber(token) || token.equals(")");
        }
        if (!afterValue || stack.contains("(")) throw new InputMismatchException();
        output.addAll(stack);
        return output;
    }

    // step 2: work out the postfix
    static long evalPostfix(List<String> postfix) {
        Deque<Long> values = new ArrayDeque<>();
        for (String token : postfix) {
            if (isNumber(token)) {
                values.push(Long.valueOf(token));
            } else if (token.equals("neg")) {
                values.push(-values.pop());
            } else {
                long second = values.pop();
                long first = values.pop();
                values.push(switch (token) {
                    case "+" -> first + second;
                    case "-" -> first - second;
                    case "*" -> first * second;
                    default -> first / second;
                });
            }
        }
        return values.pop();
    }

    public static void main(String[] args) {
        try {
            List<String> postfix = toPostfix(new Scanner(System.in).nextLine());
            System.out.println(evalPostfix(postfix));
        } catch (RuntimeException e) {
            System.out.println("ERROR");
        }
    }
}
