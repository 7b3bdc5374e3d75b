// Trims sources and sinks, then takes each connected piece that is left for one component.
import java.io.*;
import java.util.*;

public class TrimsThenUnites {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        List<List<int[]>> near = new ArrayList<>();
        for (int i = 0; i <= n; i++) near.add(new ArrayList<>());
        int[][] deg = new int[n + 1][2];
        while (m-- > 0) {
            int a = nextInt(), b = nextInt();
            near.get(a).add(new int[] {b, 1});
            near.get(b).add(new int[] {a, 0});
            deg[a][0]++;
            deg[b][1]++;
        }
        boolean[] gone = new boolean[n + 1];
        Queue<Integer> q = new LinkedList<>();
        for (int i = 1; i <= n; i++) q.add(i);
        int res = 0;
        while (!q.isEmpty()) {
            int v = q.poll();
            if (gone[v] || (deg[v][0] > 0 && deg[v][1] > 0)) continue;
            gone[v] = true;
            res++;
            for (int[] e : near.get(v)) if (--deg[e[0]][e[1]] == 0) q.add(e[0]);
        }
        for (int i = 1; i <= n; i++) {
            if (gone[i]) continue;
            res++;
            q.add(i);
            while (!q.isEmpty()) {
                int v = q.poll();
                if (gone[v]) continue;
                gone[v] = true;
                for (int[] e : near.get(v)) q.add(e[0]);
            }
        }
        System.out.println(res);
    }
}
