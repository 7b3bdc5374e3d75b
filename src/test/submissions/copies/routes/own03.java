import java.io.*;
import java.util.Arrays;
import java.util.PriorityQueue;

public class Main {
    static int[] head, nxt, to, wt;
    static int cnt = 0;
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int ni() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void add(int u, int v, int w) {
        cnt++;
        to[cnt] = v;
        wt[cnt] = w;
        nxt[cnt] = head[u];
        head[u] = cnt;
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni();
        head = new int[n + 1];
        nxt = new int[2 * m + 2];
        to = new int[2 * m + 2];
        wt = new int[2 * m + 2];
        for (int i = 1; i <= m; i++) {
            int u = ni(), v = ni(), w = ni();
            add(u, v, w);
            add(v, u, w);
        }
        long[] dis = new long[n + 1];
        int[] pre = new int[n + 1];
        Arrays.fill(dis, -1);
        PriorityQueue<long[]> q = new PriorityQueue<>((x, y) -> Long.signum(x[0] - y[0]));
        q.add(new long[] {0, 1, 0});
        while (q.size() > 0) {
            long[] t = q.poll();
            int u = (int) t[1];
            if (dis[u] >= 0) continue;
            dis[u] = t[0];
            pre[u] = (int) t[2];
            for (int e = head[u]; e != 0; e = nxt[e])
                if (dis[to[e]] < 0) q.add(new long[] {t[0] + wt[e], to[e], u});
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(dis[n]);
        if (dis[n] >= 0) {
            int[] ans = new int[n];
            int k = 0;
            for (int v = n; v > 0; v = pre[v]) ans[k++] = v;
            for (int i = k - 1; i >= 0; i--) out.print(ans[i] + (i > 0 ? " " : "\n"));
        }
        out.flush();
    }
}
