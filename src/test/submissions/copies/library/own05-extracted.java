import java.util.*;
import java.io.*;

class Main {
    static PrintWriter out = new PrintWriter(System.out);
    static HashMap<String, Integer> avail = new HashMap<>();
    static HashMap<String, Integer> taken = new HashMap<>();
    static HashMap<String, Integer> paid = new HashMap<>();
    static HashMap<String, Integer> freq = new HashMap<>();

    static void inc(HashMap<String, Integer> mp, String key, int v) {
        if (mp.containsKey(key)) mp.put(key, mp.get(key) + v);
        else mp.put(key, v);
    }

    static long totalFines(String name, int d) {
        long ans = paid.getOrDefault(name, 0);
        for (String key : taken.keySet()) {
            if (key.startsWith(name + " ")) ans += 2L * Math.max(d - taken.get(key) - 14, 0);
        }
        return ans;
    }

    static void doLend(String key, String name, String book, int d) {
        if (!avail.containsKey(book)) out.println("UNKNOWN");
        else if (taken.containsKey(key)) out.println("DUPLICATE");
        else if (avail.get(book) <= 0) out.println("UNAVAILABLE");
        else {
            taken.put(key, d);
            inc(avail, book, -1);
            inc(freq, name, 1);
            out.println("OK");
        }
    }

    static void charge(String name, int diff) {
        if (diff > 14) {
            inc(paid, name, (diff - 14) * 2);
            out.println("FINE " + (diff - 14) * 2);
        } else out.println("OK");
    }

    static void doReturn(String key, String name, String book, int d) {
        if (taken.containsKey(key)) {
            int diff = d - taken.get(key);
            taken.remove(key);
            inc(avail, book, 1);
            charge(name, diff);
        } else out.println("NO LOAN");
    }

    public static void main(String[] args) {
        FastReader fs = new FastReader();
        int t = fs.nextInt();
        while (t-- > 0) {
            String op = fs.next();
            if (op.equals("ADD")) {
                inc(avail, fs.next(), fs.nextInt());
                continue;
            }
            if (op.equals("TOP")) {
                int k = fs.nextInt();
                if (freq.size() == 0) {
                    out.println("NONE");
                    continue;
                }
                ArrayList<Map.Entry<String, Integer>> list = new ArrayList<>(freq.entrySet());
                Collections.sort(list, new Comparator<Map.Entry<String, Integer>>() {
                    public int compare(Map.Entry<String, Integer> e1, Map.Entry<String, Integer> e2) {
                        int c = e2.getValue().compareTo(e1.getValue());
                        return c != 0 ? c : e1.getKey().compareTo(e2.getKey());
                    }
                });
                for (int i = 0; i < Math.min(k, list.size()); i++)
                    out.println(list.get(i).getKey() + " " + list.get(i).getValue());
                continue;
            }
            int d = fs.nextInt();
            String name = fs.next();
            if (op.equals("FINES")) {
                out.println(totalFines(name, d));
                continue;
            }
            String book = fs.next();
            String key = name + " " + book;
            if (op.equals("LEND")) doLend(key, name, book, d);
            else doReturn(key, name, book, d);
        }
        out.flush();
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
