// Takes the meeting that starts first, however long it is.
import java.io.*;
import java.util.*;

public class EarliestStart {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] key = new int[n];
        for (int i = 0; i < n; i++) key[i] = nextInt() * 1000 + nextInt();
        Arrays.sort(key);
        int busyUntil = 0, held = 0;
        for (int k : key) {
            if (k / 1000 < busyUntil) continue;
            busyUntil = k % 1000;
            held++;
        }
        System.out.println(held);
    }
}
