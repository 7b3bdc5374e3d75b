import java.util.*;

public class DebugWithLineNumbers {
    static final boolean DEBUG = !Boolean.getBoolean("ONLINE_JUDGE");

    static void trace(String label, Object value) {
        if (!DEBUG) return;
        StackTraceElement at = Thread.currentThread().getStackTrace()[2];
        System.err.println("\u001B[33m" + at.getMethodName() + ":" + at.getLineNumber() + " " + label + "=" + value + "\u001B[0m");
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int q = Integer.parseInt(sc.next());
        while (q-- > 0) {
            int n = Integer.parseInt(sc.next());
            int grundy = 0;
            for (int i = 0; i < n; i++) grundy ^= Integer.parseInt(sc.next());
            trace("grundy", grundy);
            System.out.println(grundy == 0 ? "Second" : "First");
        }
    }
}
