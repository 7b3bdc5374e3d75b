import java.util.*;

public final class EnterpriseLayers {
    /** Decides who wins a game. */
    @FunctionalInterface
    interface WinnerStrategy {
        String determineWinner(Collection<Long> piles);
    }

    static final class InvalidGameException extends Exception {
        private static final long serialVersionUID = 1L;
        InvalidGameException(String message) { super(message); }
    }

    static final class GameService {
        private final WinnerStrategy strategy;

        GameService(WinnerStrategy strategy) {
            this.strategy = Objects.requireNonNull(strategy, "strategy");
        }

        String play(Collection<Long> piles) throws InvalidGameException {
            if (piles.isEmpty()) throw new InvalidGameException("A game needs piles");
            return strategy.determineWinner(Collections.unmodifiableCollection(piles));
        }
    }

    private EnterpriseLayers() { }

    public static void main(String[] args) throws InvalidGameException {
        GameService service = new GameService(new WinnerStrategy() {
            @Override
            public String determineWinner(Collection<Long> piles) {
                return piles.stream().reduce((a, b) -> a ^ b).filter(x -> x != 0).map(x -> "First").orElse("Second");
            }
        });
        try (Scanner scanner = new Scanner(System.in, "UTF-8")) {
            for (int g = scanner.nextInt(); g > 0; g--) {
                List<Long> piles = new LinkedList<>();
                for (int n = scanner.nextInt(); n > 0; n--) piles.add(scanner.nextLong());
                System.out.println(service.play(piles));
            }
        }
    }
}
