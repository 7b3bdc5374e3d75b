import java.util.*;

public class Main {
    // search backwards from n, so the path comes out in the right order
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        final int N = kb.nextInt();
        final int M = kb.nextInt();

        List<int[]>[] g = new List[N + 1];
        Arrays.setAll(g, i -> new LinkedList<int[]>());
        for (int e = 0; e < M; ++e) {
            int x = kb.nextInt();
            int y = kb.nextInt();
            int len = kb.nextInt();
            g[x].add(new int[] { y, len });
            g[y].add(new int[] { x, len });
        }

        long[] left = new long[N + 1];
        Arrays.fill(left, Long.MAX_VALUE);
        left[N] = 0L;
        int[] step = new int[N + 1];

        TreeSet<Integer> todo = new TreeSet<>(new Comparator<Integer>() {
            public int compare(Integer p, Integer q) {
                if (left[p] != left[q])
                    return left[p] < left[q] ? -1 : 1;
                return p - q;
            }
        });
        todo.add(N);

        while (!todo.isEmpty()) {
            int x = todo.pollFirst();
            for (int[] link : g[x]) {
                int y = link[0];
                long alt = left[x] + link[1];
                if (alt >= left[y])
                    continue;
                todo.remove(y);
                left[y] = alt;
                step[y] = x;
                todo.add(y);
            }
        }

        if (N > 1 && step[1] == 0) {
            System.out.println(-1);
        } else {
            System.out.println(left[1]);
            int here = 1;
            while (here != N) {
                System.out.print(here + " ");
                here = step[here];
            }
            System.out.println(N);
        }
    }
}
