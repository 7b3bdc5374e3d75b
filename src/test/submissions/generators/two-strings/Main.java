import java.util.*;

/** Misses occurrences that overlap. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String text = in.next(), pattern = in.next();
        int count = 0;
        for (int i = text.indexOf(pattern); i >= 0; i = text.indexOf(pattern, i + pattern.length())) count++;
        System.out.println(count);
    }
}
