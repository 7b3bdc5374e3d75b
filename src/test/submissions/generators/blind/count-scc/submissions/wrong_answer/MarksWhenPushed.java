// The iterative search marks all neighbours when it pushes them, so the finish order is wrong.
import java.io.*;
import java.util.*;

public class MarksWhenPushed {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        ArrayList<Integer>[] f = new ArrayList[n + 1], r = new ArrayList[n + 1];
        Arrays.setAll(f, i -> new ArrayList<>());
        Arrays.setAll(r, i -> new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int x = nextInt(), y = nextInt();
            f[x].add(y);
            r[y].add(x);
        }
        boolean[] vis = new boolean[n + 1];
        Stack<Integer> st = new Stack<>(), post = new Stack<>();
        for (int i = 1; i <= n; i++) {
            if (vis[i]) continue;
            vis[i] = true;
            st.push(i);
            while (!st.empty()) {
                int x = st.pop();
                if (x < 0) {
                    post.push(-x);
                    continue;
                }
                st.push(-x);
                for (int y : f[x]) {
                    if (!vis[y]) st.push(y);
                    vis[y] = true;
                }
            }
        }
        int scc = 0;
        while (!post.empty()) {
            st.push(post.pop());
            if (vis[st.peek()]) scc++;
            while (!st.empty()) {
                int x = st.pop();
                if (vis[x]) st.addAll(r[x]);
                vis[x] = false;
            }
        }
        System.out.println(scc);
    }
}
