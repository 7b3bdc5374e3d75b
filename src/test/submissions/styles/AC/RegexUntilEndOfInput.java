import java.util.*;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

public class RegexUntilEndOfInput {
    public static void main(String[] args) {
        Deque<Integer> zahlen = new Scanner(System.in).findAll("\\d+")
                .map(MatchResult::group)
                .map(Integer::valueOf)
                .collect(Collectors.toCollection(ArrayDeque::new));
        zahlen.pop(); // Anzahl der Spiele wird nicht gebraucht
        try {
            while (true) {
                int n = zahlen.pop();
                int summe = 0;
                while (n-- > 0) summe ^= zahlen.pop();
                System.out.println(summe == 0 ? "Second" : "First");
            }
        } catch (NoSuchElementException ende) {
            // fertig
        }
    }
}
