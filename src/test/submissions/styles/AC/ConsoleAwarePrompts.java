import java.text.MessageFormat;
import java.util.InputMismatchException;
import java.util.Scanner;

public class ConsoleAwarePrompts {
    private static final boolean INTERACTIVE = System.console() != null;
    private static final Scanner INPUT = new Scanner(System.in);

    private static int ask(String prompt) {
        if (INTERACTIVE) System.err.print(prompt + ": ");
        if (!INPUT.hasNextInt()) throw new InputMismatchException("Please enter a whole number");
        return INPUT.nextInt();
    }

    public static void main(String[] args) {
        int games = ask("Number of games");
        for (int game = 1; game <= games; game++) {
            int piles = ask(MessageFormat.format("Piles in game {0}", game));
            int result = 0;
            for (int pile = 1; pile <= piles; pile++) {
                result ^= ask("Pile " + pile);
            }
            System.out.println(result == 0 ? "Second" : "First");
        }
    }
}
