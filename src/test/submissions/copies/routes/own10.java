import java.io.*;
import java.util.*;

public class Main
{
    static class FastReader
    {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tok;

        int nextInt() throws IOException
        {
            while (tok == null || !tok.hasMoreTokens())
                tok = new StringTokenizer(br.readLine());
            return Integer.parseInt(tok.nextToken());
        }
    }

    static class Trip implements Comparable<Trip>
    {
        int end;
        long total;
        Trip rest;

        Trip(int e, long t, Trip r)
        {
            end = e;
            total = t;
            rest = r;
        }

        public int compareTo(Trip other)
        {
            if (total < other.total) return -1;
            if (total > other.total) return 1;
            return 0;
        }
    }

    public static void main(String[] args) throws IOException
    {
        FastReader fr = new FastReader();
        int n = fr.nextInt();
        int m = fr.nextInt();
        HashMap<Integer, ArrayList<int[]>> map = new HashMap<>();
        for (int i = 1; i <= n; i++)
            map.put(i, new ArrayList<>());
        for (int i = 1; i <= m; i++)
        {
            int a = fr.nextInt(), b = fr.nextInt(), w = fr.nextInt();
            map.get(a).add(new int[]{b, w});
            map.get(b).add(new int[]{a, w});
        }

        HashSet<Integer> seen = new HashSet<>();
        Queue<Trip> heap = new PriorityQueue<>();
        Trip t = new Trip(1, 0, null);
        while (t != null && t.end != n)
        {
            if (seen.add(t.end))
                for (int[] nb : map.get(t.end))
                    heap.add(new Trip(nb[0], t.total + nb[1], t));
            t = heap.poll();
        }

        if (t == null)
        {
            System.out.println("-1");
            System.exit(0);
        }
        System.out.println(t.total);
        ArrayList<String> names = new ArrayList<>();
        for (; t != null; t = t.rest)
            names.add(0, "" + t.end);
        System.out.println(String.join(" ", names));
    }
}
