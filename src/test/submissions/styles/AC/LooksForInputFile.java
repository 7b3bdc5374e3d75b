import java.io.*;
import java.util.*;

public class LooksForInputFile {
    static Scanner in;
    static PrintWriter out;

    public static void main(String[] args) throws Exception {
        if (new File("input.txt").exists()) {
            in = new Scanner(new FileInputStream("input.txt"));
            out = new PrintWriter(new FileWriter("output.txt"));
        } else {
            in = new Scanner(System.in);
            out = new PrintWriter(System.out);
        }
        for (int t = in.nextInt(); t > 0; t--) {
            long x = 0;
            for (int n = in.nextInt(); n > 0; n--) x ^= in.nextLong();
            out.println(x == 0 ? "Second" : "First");
        }
        out.close();
    }
}
