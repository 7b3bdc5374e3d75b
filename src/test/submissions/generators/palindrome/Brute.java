import java.util.*;

/** The length of the longest palindrome in a string. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String s = in.next();
        int best = 0;
        for (int i = 0; i < s.length(); i++) {
            for (int j = i + 1; j <= s.length(); j++) {
                String part = s.substring(i, j);
                if (new StringBuilder(part).reverse().toString().equals(part)) best = Math.max(best, j - i);
            }
        }
        System.out.println(best);
    }
}
