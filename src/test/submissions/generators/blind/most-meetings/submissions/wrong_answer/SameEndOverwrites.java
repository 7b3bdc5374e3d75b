// Keeps meetings in a map by end, so a later one replaces a better one with the same end.
import java.io.*;
import java.util.*;

public class SameEndOverwrites {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        TreeMap<Integer, Integer> byEnd = new TreeMap<>();
        int n = sc.nextInt();
        for (int i = 0; i < n; i++) {
            int from = sc.nextInt(), to = sc.nextInt();
            byEnd.put(to, from);
        }
        int now = 0, res = 0;
        for (Map.Entry<Integer, Integer> e : byEnd.entrySet()) {
            if (e.getValue() >= now) {
                now = e.getKey();
                res++;
            }
        }
        System.out.println(res);
    }
}
