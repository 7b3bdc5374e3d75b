// Trial division. Bug: multiplies before dividing, so res * (p - 1) overflows int.
import java.util.*;

public class Main {
    static int phi(int a) {
        int res = a;
        for (int p = 2; a > 1; p++) {
            if (p * p > a) p = a;
            if (a % p != 0) continue;
            while (a % p == 0) a /= p;
            res = res * (p - 1) / p;
        }
        return res;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long ans = 0;
        while (n-- > 0) ans += phi(in.nextInt());
        System.out.println(ans);
    }
}
