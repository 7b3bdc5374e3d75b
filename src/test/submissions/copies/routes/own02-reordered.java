import java.util.*;
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        load();
        search(1);
        if (best[points] == HUGE) {
            System.out.println("-1");
        } else {
            System.out.println(best[points]);
            System.out.println(trace());
        }
    }

    static String trace() {
        Stack<Integer> pile = new Stack<>();
        int p = points;
        while (p != 0) {
            pile.push(p);
            p = source[p];
        }
        StringBuilder text = new StringBuilder();
        while (!pile.isEmpty()) text.append(pile.pop()).append(' ');
        return text.toString().trim();
    }

    static void search(int root) {
        best = new long[points + 1];
        source = new int[points + 1];
        boolean[] closed = new boolean[points + 1];
        Arrays.fill(best, HUGE);
        PriorityQueue<Hop> heap = new PriorityQueue<>();
        heap.offer(new Hop(root, 0));
        best[root] = 0;
        while (!heap.isEmpty()) {
            Hop top = heap.poll();
            if (closed[top.place]) continue;
            closed[top.place] = true;
            for (Hop h : links[top.place]) {
                long sum = top.length + h.length;
                if (best[h.place] > sum) {
                    best[h.place] = sum;
                    source[h.place] = top.place;
                    heap.offer(new Hop(h.place, sum));
                }
            }
        }
    }

    static int[] source;
    static long[] best;
    static ArrayList<Hop>[] links;
    static int lines, points;
    static final long HUGE = (long) 1e18;

    static void load() throws IOException {
        BufferedReader rd = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(rd.readLine());
        points = Integer.parseInt(words.nextToken());
        lines = Integer.parseInt(words.nextToken());
        links = new ArrayList[points + 1];
        for (int j = 1; j <= points; j++) links[j] = new ArrayList<>();
        for (int j = 0; j < lines; j++) {
            words = new StringTokenizer(rd.readLine());
            int s = Integer.parseInt(words.nextToken());
            int t = Integer.parseInt(words.nextToken());
            long l = Long.parseLong(words.nextToken());
            links[s].add(new Hop(t, l));
            links[t].add(new Hop(s, l));
        }
    }

    static class Hop implements Comparable<Hop> {
        @Override
        public int compareTo(Hop rhs) {
            return Long.compare(length, rhs.length);
        }
        Hop(int place, long length) {
            this.place = place;
            this.length = length;
        }
        long length;
        int place;
    }
}
