import java.io.*;
import java.util.*;

class Main {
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

    static class User implements Comparable<User> {
        String name;
        int cnt;
        long debt;
        Map<String, Integer> has = new HashMap<>();

        public int compareTo(User o) {
            if (cnt != o.cnt) return o.cnt - cnt;
            return name.compareTo(o.name);
        }
    }

    static FastReader in = new FastReader();
    static StringBuilder sb = new StringBuilder();
    static Map<String, Integer> books = new HashMap<>();
    static Map<String, User> users = new HashMap<>();

    static User get(String s) {
        User u = users.get(s);
        if (u == null) {
            u = new User();
            u.name = s;
            users.put(s, u);
        }
        return u;
    }

    static String lend(int d, User u, String b) {
        Integer left = books.get(b);
        if (left == null) return "UNKNOWN";
        if (u.has.containsKey(b)) return "DUPLICATE";
        if (left < 1) return "UNAVAILABLE";
        books.put(b, left - 1);
        u.has.put(b, d);
        u.cnt++;
        return "OK";
    }

    static String ret(int d, User u, String b) {
        if (!u.has.containsKey(b)) return "NO LOAN";
        int late = d - u.has.remove(b) - 14;
        books.merge(b, 1, Integer::sum);
        if (late <= 0) return "OK";
        u.debt += late * 2;
        return "FINE " + late * 2;
    }

    static long owed(int d, User u) {
        long res = u.debt;
        for (int x : u.has.values())
            if (d - x > 14) res += (d - x - 14) * 2;
        return res;
    }

    static void top(int k) {
        PriorityQueue<User> pq = new PriorityQueue<>();
        for (User u : users.values())
            if (u.cnt > 0) pq.add(u);
        if (pq.isEmpty()) sb.append("NONE\n");
        while (k-- > 0 && !pq.isEmpty()) {
            User u = pq.poll();
            sb.append(u.name).append(" ").append(u.cnt).append("\n");
        }
    }

    public static void main(String[] args) {
        int q = in.nextInt();
        while (q-- > 0) {
            switch (in.next()) {
                case "ADD":
                    books.merge(in.next(), in.nextInt(), Integer::sum);
                    break;
                case "LEND":
                    sb.append(lend(in.nextInt(), get(in.next()), in.next())).append("\n");
                    break;
                case "RETURN":
                    sb.append(ret(in.nextInt(), get(in.next()), in.next())).append("\n");
                    break;
                case "FINES":
                    sb.append(owed(in.nextInt(), get(in.next()))).append("\n");
                    break;
                case "TOP":
                    top(in.nextInt());
                    break;
            }
        }
        System.out.print(sb);
    }
}
