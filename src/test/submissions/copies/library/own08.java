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

    static class Title {
        int total;
        HashMap<String, Integer> holders = new HashMap<>();
    }

    public static void main(String[] args) {
        FastReader f = new FastReader();
        HashMap<String, Title> lib = new HashMap<>();
        TreeMap<String, int[]> stats = new TreeMap<>(); // [loans, fine]
        int n = f.nextInt();
        for (int it = 0; it < n; ++it) {
            String type = f.next();
            if ("ADD".equals(type)) {
                String s = f.next();
                if (!lib.containsKey(s)) lib.put(s, new Title());
                lib.get(s).total += f.nextInt();
            } else if ("LEND".equals(type)) {
                int day = f.nextInt();
                String who = f.next();
                Title t = lib.get(f.next());
                String msg = "OK";
                if (t == null) msg = "UNKNOWN";
                else if (t.holders.containsKey(who)) msg = "DUPLICATE";
                else if (t.holders.size() == t.total) msg = "UNAVAILABLE";
                else {
                    t.holders.put(who, day);
                    if (!stats.containsKey(who)) stats.put(who, new int[2]);
                    stats.get(who)[0]++;
                }
                System.out.println(msg);
            } else if ("RETURN".equals(type)) {
                int day = f.nextInt();
                String who = f.next();
                Title t = lib.get(f.next());
                Integer since = t == null ? null : t.holders.remove(who);
                if (since == null) {
                    System.out.println("NO LOAN");
                } else if (since + 14 >= day) {
                    System.out.println("OK");
                } else {
                    int pay = 2 * (day - since - 14);
                    stats.get(who)[1] += pay;
                    System.out.println("FINE " + pay);
                }
            } else if ("FINES".equals(type)) {
                int day = f.nextInt();
                String who = f.next();
                int pay = stats.containsKey(who) ? stats.get(who)[1] : 0;
                for (Title t : lib.values()) {
                    int since = t.holders.getOrDefault(who, day);
                    if (since + 14 < day) pay += 2 * (day - since - 14);
                }
                System.out.println(pay);
            } else if ("TOP".equals(type)) {
                int k = f.nextInt();
                String[] arr = stats.keySet().toArray(new String[0]);
                Arrays.sort(arr, (p, q) -> stats.get(q)[0] - stats.get(p)[0]);
                for (int i = 0; i < arr.length && i < k; ++i)
                    System.out.println(arr[i] + " " + stats.get(arr[i])[0]);
                if (arr.length == 0) System.out.println("NONE");
            }
        }
    }
}
