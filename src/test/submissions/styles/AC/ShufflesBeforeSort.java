import java.util.*;

public class ShufflesBeforeSort {
    static final Random random = new Random();

    static void safeSort(int[] a) {
        for (int i = 0; i < a.length; i++) {
            int j = random.nextInt(a.length), t = a[j];
            a[j] = a[i];
            a[i] = t;
        }
        Arrays.sort(a);
    }

    public static void main(String[] args) {
        Scanner fs = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        for (int T = fs.nextInt(); T > 0; T--) {
            int[] a = new int[fs.nextInt()];
            for (int i = 0; i < a.length; i++) a[i] = fs.nextInt();
            safeSort(a);
            int x = 0;
            for (int v : a) x ^= v;
            sb.append(x != 0 ? "First" : "Second").append('\n');
        }
        System.out.print(sb);
    }
}
