// Opposite directions get different keys, and only later points are looked at.
import java.io.*;
import java.util.*;

public class SignNotNormalised {
    static int gcd(int a, int b) {
        while (b != 0) {
            int t = a % b;
            a = b;
            b = t;
        }
        return Math.abs(a);
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), max = 0;
        int[][] pt = new int[n][];
        for (int i = 0; i < n; i++) pt[i] = new int[] {sc.nextInt(), sc.nextInt()};
        for (int i = 0; i < n; i++) {
            Map<String, Integer> lines = new HashMap<>();
            for (int j = i + 1; j < n; j++) {
                int a = pt[j][0] - pt[i][0], b = pt[j][1] - pt[i][1], d = gcd(a, b);
                max = Math.max(max, lines.merge(a / d + "/" + b / d, 1, Integer::sum));
            }
        }
        System.out.println(max + 1);
    }
}
