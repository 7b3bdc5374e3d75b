// Keeps depths in a short array, which overflows on a path of more than 32767 edges.
import java.io.*;
import java.util.*;

public class ShortDepths {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<Integer>[] next = new List[n + 1];
        for (int i = 1; i <= n; i++) next[i] = new ArrayList<>();
        for (int i = 0; i < n - 1; i++) {
            int p = nextInt(), q = nextInt();
            next[p].add(q);
            next[q].add(p);
        }
        int far = 1;
        short[] depth = new short[n + 1];
        for (int pass = 0; pass < 2; pass++) {
            int[] queue = new int[n], from = new int[n + 1];
            int size = 0;
            queue[size++] = far;
            depth[far] = 0;
            for (int i = 0; i < n; i++) {
                far = queue[i];
                for (int w : next[far]) {
                    if (w == from[far]) continue;
                    from[w] = far;
                    depth[w] = (short) (depth[far] + 1);
                    queue[size++] = w;
                }
            }
        }
        System.out.println(depth[far]);
    }
}
