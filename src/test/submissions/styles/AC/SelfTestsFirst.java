import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class SelfTestsFirst {
    static boolean firstWins(int... piles) {
        BitSet bits = new BitSet();
        for (int p : piles) bits.xor(BitSet.valueOf(new long[] {p}));
        return !bits.isEmpty();
    }

    static void selfTest() {
        for (int i = 0; i < 50; i++) {
            int v = ThreadLocalRandom.current().nextInt(1, 1000);
            if (firstWins(v, v) || !firstWins(v)) throw new AssertionError("failed on " + v);
        }
    }

    public static void main(String[] args) {
        selfTest();
        Scanner in = new Scanner(System.in);
        for (int g = in.nextInt(); g > 0; g--) {
            int n = in.nextInt();
            assert 1 <= n && n <= 100 : "bad n";
            int[] a = new int[n];
            for (int i = 0; i < n; i++) a[i] = in.nextInt();
            System.out.println(firstWins(a) ? "First" : "Second");
        }
    }
}
