import java.util.Scanner;
import java.util.logging.Level;
import java.util.logging.Logger;

public class UsesLogger {
    private static final Logger LOGGER = Logger.getLogger(UsesLogger.class.getName());

    public static void main(final String[] args) {
        try (Scanner scanner = new Scanner(System.in)) {
            final int gameCount = scanner.nextInt();
            LOGGER.log(Level.INFO, "Processing {0} games", gameCount);
            for (int game = 0; game < gameCount; game++) {
                final int pileCount = scanner.nextInt();
                long nimSum = 0L;
                for (int pile = 0; pile < pileCount; pile++) {
                    nimSum ^= scanner.nextLong();
                }
                LOGGER.fine("Nim sum is " + nimSum);
                System.out.println(nimSum == 0L ? "Second" : "First");
            }
        } catch (final RuntimeException e) {
            LOGGER.log(Level.SEVERE, "Could not process input", e);
        }
    }
}
