import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;

public class RecordsAndSealed {
    sealed interface Outcome permits Win, Loss {}
    record Win(int nimSum) implements Outcome {}
    record Loss() implements Outcome {}

    record Game(List<Integer> piles) {
        Game { piles = List.copyOf(piles); }

        Outcome outcome() {
            int s = piles.stream().reduce(0, (a, b) -> a ^ b);
            return s == 0 ? new Loss() : new Win(s);
        }
    }

    public static void main(String... args) {
        try (var in = new Scanner(System.in)) {
            for (var g = in.nextInt(); g > 0; g--) {
                var game = new Game(Stream.generate(in::nextInt).limit(in.nextInt()).toList());
                var outcome = game.outcome();
                System.err.println(game + " -> " + outcome);
                System.out.println(outcome instanceof Win ? "First" : "Second");
            }
        }
    }
}
