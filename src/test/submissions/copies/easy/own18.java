import java.io.*;
import java.util.StringTokenizer;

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
    public static void main(String[] args) {
        FastReader reader = new FastReader();
        StringBuilder res = new StringBuilder();
        for (int t = reader.nextInt(); t > 0; t--) {
            int n = reader.nextInt();
            int first = reader.nextInt();
            int min = first, max = first;
            for (int i = 1; i < n; i++) {
                int a = reader.nextInt();
                min = Math.min(min, a);
                max = Math.max(max, a);
            }
            res.append(max - min).append("\n");
        }
        System.out.print(res);
    }
}
