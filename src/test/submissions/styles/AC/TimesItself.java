import java.io.*;
import java.util.*;

public class TimesItself {
    public static void main(String[] args) throws IOException {
        long start = System.currentTimeMillis();
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(br.readLine().trim());
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = 0;
            for (int i = 0; i < n; i++) x ^= Integer.parseInt(st.nextToken());
            pw.println(x != 0 ? "First" : "Second");
        }
        pw.close();
        Runtime rt = Runtime.getRuntime();
        System.err.println("Time: " + (System.currentTimeMillis() - start) + " ms");
        System.err.println("Memory: " + (rt.totalMemory() - rt.freeMemory()) / 1024 + " KB");
    }
}
