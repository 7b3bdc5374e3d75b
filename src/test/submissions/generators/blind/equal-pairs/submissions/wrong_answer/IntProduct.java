// Works out c * (c - 1) in int before adding it to a long.
import java.io.*;
import java.util.*;

public class IntProduct {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int tests = sc.nextInt();
        for (int tc = 0; tc < tests; tc++) {
            int n = sc.nextInt();
            HashMap<Integer, Integer> freq = new HashMap<>();
            for (int i = 0; i < n; i++) freq.merge(sc.nextInt(), 1, Integer::sum);
            long total = 0;
            for (int c : freq.values()) total += c * (c - 1) / 2;
            System.out.println(total);
        }
    }
}
