// Slopes are doubles, which cannot tell close directions apart at large coordinates.
import java.io.*;
import java.util.*;

public class DoubleSlope {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        double[][] p = new double[n][];
        for (int i = 0; i < n; i++) p[i] = new double[] {sc.nextInt(), sc.nextInt()};
        int ans = 2;
        for (int i = 0; i < n; i++) {
            HashMap<Double, Integer> slopes = new HashMap<>();
            for (int j = i + 1; j < n; j++) {
                double k = p[i][0] == p[j][0] ? Double.MAX_VALUE : (p[j][1] - p[i][1]) / (p[j][0] - p[i][0]) + 0.0;
                slopes.put(k, slopes.getOrDefault(k, 1) + 1);
                ans = Math.max(ans, slopes.get(k));
            }
        }
        System.out.println(ans);
    }
}
