import java.util.*;

/** Forgets palindromes of even length. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String s = in.next();
        int best = 0;
        for (int i = 0; i < s.length(); i++) {
            int k = 0;
            while (i - k >= 0 && i + k < s.length() && s.charAt(i - k) == s.charAt(i + k)) k++;
            best = Math.max(best, 2 * k - 1);
        }
        System.out.println(best);
    }
}
