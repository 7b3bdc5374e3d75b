// Prefix function of the pattern, then one pass over the text.
import java.io.*;
import java.util.*;

public class Reference {
    static int[] prefixFunction(String p) {
        int[] border = new int[p.length()];
        int k = 0;
        for (int i = 1; i < p.length(); i++) {
            while (k > 0 && p.charAt(i) != p.charAt(k)) k = border[k - 1];
            if (p.charAt(i) == p.charAt(k)) k++;
            border[i] = k;
        }
        return border;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String s = br.readLine().trim();
        String p = br.readLine().trim();
        int[] border = prefixFunction(p);
        int matched = 0, count = 0;
        for (char c : s.toCharArray()) {
            while (matched > 0 && c != p.charAt(matched)) matched = border[matched - 1];
            if (c == p.charAt(matched)) matched++;
            if (matched == p.length()) {
                count++;
                matched = border[matched - 1];
            }
        }
        System.out.println(count);
    }
}
