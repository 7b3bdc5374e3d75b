// The linear sieve never sets phi(1).
import java.io.*;
import java.util.*;

public class PhiOfOneIsZero {
    public static void main(String[] args) throws IOException {
        int max = 1000000, found = 0;
        int[] f = new int[max + 1], primes = new int[80000];
        for (int i = 2; i <= max; i++) {
            if (f[i] == 0) {
                f[i] = i - 1;
                primes[found++] = i;
            }
            for (int j = 0; j < found && primes[j] <= max / i; j++) {
                int p = primes[j];
                f[i * p] = f[i] * (i % p == 0 ? p : p - 1);
                if (i % p == 0) break;
            }
        }
        Scanner sc = new Scanner(System.in);
        long ans = 0;
        for (int n = sc.nextInt(); n > 0; n--) ans += f[sc.nextInt()];
        System.out.println(ans);
    }
}
