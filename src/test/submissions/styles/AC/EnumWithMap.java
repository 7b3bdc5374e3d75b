import java.util.*;

public class EnumWithMap {
    enum Player {
        FIRST, SECOND;

        @Override
        public String toString() {
            return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<Player, Integer> tally = new EnumMap<>(Player.class);
        for (int g = in.nextInt(); g > 0; g--) {
            int x = 0;
            for (int n = in.nextInt(); n > 0; n--) x ^= in.nextInt();
            Player winner = switch (x) {
                case 0 -> Player.SECOND;
                default -> Player.FIRST;
            };
            tally.merge(winner, 1, Integer::sum);
            System.out.println(winner);
        }
        System.err.println(tally);
    }
}
