// Prefix function. Bug: falls back once with if instead of while.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String s = br.readLine(), p = br.readLine();
        char[] c = (p + "#" + s).toCharArray();
        int[] pi = new int[c.length];
        int ans = 0;
        for (int i = 1; i < c.length; i++) {
            int k = pi[i - 1];
            if (k > 0 && c[i] != c[k]) k = pi[k - 1];
            if (c[i] == c[k]) k++;
            pi[i] = k;
            if (k == p.length()) ans++;
        }
        System.out.println(ans);
    }
}
