import java.io.*;
import java.util.*;

/**
 * Built using CHelper plug-in
 * Actual solution is at the top
 */
public class GeneratedTaskClass {
    public static void main(String[] args) {
        InputStream inputStream = System.in;
        OutputStream outputStream = System.out;
        InputReader in = new InputReader(inputStream);
        PrintWriter out = new PrintWriter(outputStream);
        TaskA solver = new TaskA();
        int testCount = in.nextInt();
        for (int i = 1; i <= testCount; i++) solver.solve(i, in, out);
        out.close();
    }

    static class TaskA {
        public void solve(int testNumber, InputReader in, PrintWriter out) {
            int x = 0;
            for (int n = in.nextInt(); n > 0; n--) x ^= in.nextInt();
            out.println(x != 0 ? "First" : "Second");
        }
    }

    static class InputReader {
        final BufferedReader reader;
        StringTokenizer tokenizer;

        InputReader(InputStream stream) { reader = new BufferedReader(new InputStreamReader(stream), 32768); }

        int nextInt() {
            while (tokenizer == null || !tokenizer.hasMoreTokens()) {
                try {
                    tokenizer = new StringTokenizer(reader.readLine());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return Integer.parseInt(tokenizer.nextToken());
        }
    }
}
