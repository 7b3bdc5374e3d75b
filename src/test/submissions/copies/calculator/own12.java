import java.text.ParseException;
import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    /** Reads up to the closing symbol, keeping a finished total and the term in progress. */
    private static long group(LinkedList<Character> chars, char closer) throws ParseException {
        long finished = 0;
        long running = operand(chars);
        for (;;) {
            dropSpaces(chars);
            char symbol = chars.removeFirst();
            if (symbol == closer) {
                return finished + running;
            }
            switch (symbol) {
                case '+':
                    finished += running;
                    running = operand(chars);
                    break;
                case '-':
                    finished += running;
                    running = -operand(chars);
                    break;
                case '*':
                    running *= operand(chars);
                    break;
                case '/':
                    long divisor = operand(chars);
                    if (divisor == 0) {
                        throw new ParseException("division by zero", chars.size());
                    }
                    running /= divisor;
                    break;
                default:
                    throw new ParseException("operator expected", chars.size());
            }
        }
    }

    private static long operand(LinkedList<Character> chars) throws ParseException {
        dropSpaces(chars);
        char first = chars.removeFirst();
        if (Character.isDigit(first)) {
            long n = Character.digit(first, 10);
            while (Character.isDigit(chars.getFirst())) {
                n = n * 10 + Character.digit(chars.removeFirst(), 10);
            }
            return n;
        } else if (first == '(') {
            return group(chars, ')');
        } else if (first == '-') {
            return -operand(chars);
        }
        throw new ParseException("operand expected", chars.size());
    }

    private static void dropSpaces(LinkedList<Character> chars) {
        while (chars.getFirst() == ' ') {
            chars.removeFirst();
        }
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        LinkedList<Character> chars = new LinkedList<>();
        if (console.hasNextLine()) {
            console.nextLine().chars().forEach(c -> chars.add((char) c));
        }
        chars.add('\n');
        try {
            System.out.println(group(chars, '\n'));
        } catch (ParseException problem) {
            System.out.println("ERROR");
        }
    }
}
