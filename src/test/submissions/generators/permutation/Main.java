import java.util.*;

/** Takes all misplaced values for one cycle. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), misplaced = 0;
        for (int i = 1; i <= n; i++) if (in.nextInt() != i) misplaced++;
        System.out.println(Math.max(0, misplaced - 1));
    }
}
