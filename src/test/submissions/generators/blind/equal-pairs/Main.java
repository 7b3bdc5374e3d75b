// Count array. Bug: cnt[n] is not cleared between tests.
import java.io.*;
import java.util.*;

public class Main {
    static int[] cnt = new int[200005];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(br.readLine().trim());
            StringTokenizer st = new StringTokenizer(br.readLine());
            long ans = 0;
            for (int i = 0; i < n; i++) ans += cnt[Integer.parseInt(st.nextToken())]++;
            out.println(ans);
            Arrays.fill(cnt, 0, n, 0);
        }
        out.close();
    }
}
