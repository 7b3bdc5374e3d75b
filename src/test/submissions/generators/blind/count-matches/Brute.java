// Count occurrences of p in s, overlaps included.
// Input: s and p on two lines, 1 <= |p| <= |s|.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String s = in.next(), p = in.next();
        int ans = 0;
        for (int i = 0; i < s.length(); i++) if (s.startsWith(p, i)) ans++;
        System.out.println(ans);
    }
}
