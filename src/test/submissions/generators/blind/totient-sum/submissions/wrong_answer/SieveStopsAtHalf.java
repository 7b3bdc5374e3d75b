// The sieve stops at half the bound, so a larger prime p keeps phi(p) = p.
import java.util.*;

public class SieveStopsAtHalf {
    public static void main(String[] args) {
        int size = 1000001;
        long[] euler = new long[size];
        Arrays.setAll(euler, i -> i);
        for (int i = 2; i <= size / 2; i++) {
            if (euler[i] == i) {
                for (int j = i; j < size; j += i) euler[j] = euler[j] / i * (i - 1);
            }
        }
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt();
        long sum = 0;
        while (count-- > 0) sum += euler[sc.nextInt()];
        System.out.println(sum);
    }
}
