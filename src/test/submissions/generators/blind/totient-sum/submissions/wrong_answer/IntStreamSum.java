// Sums with IntStream, which overflows before the result is widened.
import java.io.*;
import java.util.*;

public class IntStreamSum {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        br.readLine();
        int[] a = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        int top = Arrays.stream(a).max().getAsInt();
        int[] phi = new int[top + 1];
        for (int d = 1; d <= top; d++) {
            phi[d] += d;
            for (int k = 2 * d; k <= top; k += d) phi[k] -= phi[d];
        }
        long answer = Arrays.stream(a).map(x -> phi[x]).sum();
        System.out.println(answer);
    }
}
