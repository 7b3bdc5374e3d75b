import java.util.*;
import java.io.*;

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
    }
    public static void main(String[] args) throws java.lang.Exception {
        FastReader s = new FastReader();
        int test = s.nextInt();
        while (test-- != 0) {
            int n = s.nextInt();
            ArrayList<Long> al = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                al.add(s.nextLong());
            }
            Collections.sort(al);
            long ans = al.get(n - 1) - al.get(0);
            System.out.println(ans);
        }
    }
}
