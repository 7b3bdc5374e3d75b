import java.io.*;
import java.util.*;

class Main {
    static FastReader fr = new FastReader();
    static void solve() {
        int n = fr.nextInt();
        int big = -1000000000, small = 1000000000;
        while (n-- > 0) {
            int v = fr.nextInt();
            if (v > big) big = v;
            if (v < small) small = v;
        }
        System.out.println(big - small);
    }
    public static void main(String[] args) {
        int tc = fr.nextInt();
        for (int i = 1; i <= tc; i++) solve();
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
    }
}
