import java.util.*;

/** The deepest nesting of brackets. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int depth = 0, best = 0;
        for (char c : in.next().toCharArray()) best = Math.max(best, depth += c == '(' || c == '[' ? 1 : -1);
        System.out.println(best);
    }
}
