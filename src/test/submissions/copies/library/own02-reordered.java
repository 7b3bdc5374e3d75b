import java.util.*;
import java.io.*;

class Main {
    static Map<String, Patron> patrons = new HashMap<>();
    static Map<String, Integer> supply = new HashMap<>();
    static StringBuilder output = new StringBuilder();
    static FastReader rd = new FastReader();

    public static void main(String[] args) {
        int todo = rd.nextInt();
        while (todo-- > 0) {
            switch (rd.next()) {
                case "TOP":
                    leaders(rd.nextInt());
                    break;
                case "FINES":
                    output.append(amountDue(rd.nextInt(), lookup(rd.next()))).append("\n");
                    break;
                case "ADD":
                    supply.merge(rd.next(), rd.nextInt(), Integer::sum);
                    break;
                case "RETURN":
                    output.append(checkIn(rd.nextInt(), lookup(rd.next()), rd.next())).append("\n");
                    break;
                case "LEND":
                    output.append(checkOut(rd.nextInt(), lookup(rd.next()), rd.next())).append("\n");
                    break;
            }
        }
        System.out.print(output);
    }

    static long amountDue(int date, Patron p) {
        long sum = p.owing;
        for (int from : p.items.values())
            if (date - from > 14) sum += (date - from - 14) * 2;
        return sum;
    }

    static String checkIn(int date, Patron p, String item) {
        if (!p.items.containsKey(item)) return "NO LOAN";
        supply.merge(item, 1, Integer::sum);
        int over = date - p.items.remove(item) - 14;
        if (over <= 0) return "OK";
        p.owing += over * 2;
        return "FINE " + over * 2;
    }

    static void leaders(int places) {
        PriorityQueue<Patron> heap = new PriorityQueue<>();
        for (Patron p : patrons.values())
            if (p.uses > 0) heap.add(p);
        if (heap.isEmpty()) output.append("NONE\n");
        while (!heap.isEmpty() && places-- > 0) {
            Patron p = heap.poll();
            output.append(p.id).append(" ").append(p.uses).append("\n");
        }
    }

    static String checkOut(int date, Patron p, String item) {
        if (p.items.containsKey(item)) return "DUPLICATE";
        Integer rest = supply.get(item);
        if (rest == null) return "UNKNOWN";
        if (rest < 1) return "UNAVAILABLE";
        p.uses++;
        p.items.put(item, date);
        supply.put(item, rest - 1);
        return "OK";
    }

    static Patron lookup(String id) {
        Patron p = patrons.get(id);
        if (p == null) {
            p = new Patron();
            patrons.put(id, p);
            p.id = id;
        }
        return p;
    }

    static class Patron implements Comparable<Patron> {
        public int compareTo(Patron other) {
            if (uses != other.uses) return other.uses - uses;
            return id.compareTo(other.id);
        }

        Map<String, Integer> items = new HashMap<>();
        long owing;
        String id;
        int uses;
    }

    static class FastReader {
        BufferedReader br;
        StringTokenizer st;

        public FastReader() {
            br = new BufferedReader(new InputStreamReader(System.in));
        }

        String next() {
            while (st == null || !st.hasMoreElements()) {
                try {
                    st = new StringTokenizer(br.readLine());
                } catch (IOException e) {
                    e.printStackTrace();
                }
            }
            return st.nextToken();
        }

        int nextInt() { return Integer.parseInt(next()); }

        long nextLong() { return Long.parseLong(next()); }

        double nextDouble() { return Double.parseDouble(next()); }
    }
}
