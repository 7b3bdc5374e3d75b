// Takes angles within 1e-9 of each other for the same direction.
import java.io.*;
import java.util.*;

public class AngleEpsilon {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), best = 2;
        long[] x = new long[n], y = new long[n];
        for (int i = 0; i < n; i++) {
            x[i] = sc.nextLong();
            y[i] = sc.nextLong();
            double[] angle = new double[i];
            for (int j = 0; j < i; j++) angle[j] = x[i] == x[j] ? Math.PI / 2 : Math.atan((double) (y[i] - y[j]) / (x[i] - x[j]));
            Arrays.sort(angle);
            int streak = 2;
            for (int j = 1; j < i; j++) {
                streak = angle[j] - angle[j - 1] < 1e-9 ? streak + 1 : 2;
                best = Math.max(best, streak);
            }
        }
        System.out.println(best);
    }
}
