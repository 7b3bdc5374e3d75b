import java.io.*;
import java.util.*;

public class RedirectsWithFallback {
    static void setIO() {
        try {
            System.setIn(new FileInputStream("nim.in"));
            System.setOut(new PrintStream("nim.out"));
        } catch (Exception e) {
            // not on my laptop, keep the console
        }
    }

    public static void main(String[] args) throws java.lang.Exception {
        setIO();
        Scanner s = new Scanner(System.in);
        int t = s.nextInt();
        while (t-- > 0) {
            int n = s.nextInt(), r = 0;
            for (int i = 0; i < n; i++) r ^= s.nextInt();
            System.out.println(r == 0 ? "Second" : "First");
        }
    }
}
