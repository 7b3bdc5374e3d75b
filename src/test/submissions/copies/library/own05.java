import java.util.*;
import java.io.*;

class Main {
    static PrintWriter out = new PrintWriter(System.out);
    static HashMap<String, Integer> avail = new HashMap<>();
    static HashMap<String, Integer> taken = new HashMap<>(); // "name book" -> day
    static HashMap<String, Integer> paid = new HashMap<>();
    static HashMap<String, Integer> freq = new HashMap<>();

    static void inc(HashMap<String, Integer> mp, String key, int v) {
        if (mp.containsKey(key)) mp.put(key, mp.get(key) + v);
        else mp.put(key, v);
    }

    static void printTop(int k) {
        if (freq.size() == 0) {
            out.println("NONE");
            return;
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
                printTop(fs.nextInt());
                continue;
            }
            int d = fs.nextInt();
            String name = fs.next();
            if (op.equals("FINES")) {
                long ans = paid.getOrDefault(name, 0);
                for (String key : taken.keySet()) {
                    if (key.startsWith(name + " ")) ans += 2L * Math.max(d - taken.get(key) - 14, 0);
                }
                out.println(ans);
                continue;
            }
            String book = fs.next();
            String key = name + " " + book;
            if (op.equals("LEND")) {
                if (!avail.containsKey(book)) out.println("UNKNOWN");
                else if (taken.containsKey(key)) out.println("DUPLICATE");
                else if (avail.get(book) <= 0) out.println("UNAVAILABLE");
                else {
                    taken.put(key, d);
                    inc(avail, book, -1);
                    inc(freq, name, 1);
                    out.println("OK");
                }
            } else if (taken.containsKey(key)) {
                int diff = d - taken.get(key);
                taken.remove(key);
                inc(avail, book, 1);
                if (diff > 14) {
                    inc(paid, name, (diff - 14) * 2);
                    out.println("FINE " + (diff - 14) * 2);
                } else out.println("OK");
            } else out.println("NO LOAN");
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
