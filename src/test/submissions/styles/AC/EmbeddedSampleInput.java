import java.io.*;
import java.util.*;

public class EmbeddedSampleInput {
    static final String SAMPLE = """
            2
            2
            1 1
            3
            2 1 4
            """;
    static Scanner in;

    static void solve() {
        int x = 0;
        for (int n = in.nextInt(); n > 0; n--) x ^= in.nextInt();
        System.out.println(x == 0 ? "Second" : "First");
    }

    public static void main(String[] args) {
        boolean local = "1".equals(System.getenv("NIM_USE_SAMPLE"));
        InputStream is = local ? new ByteArrayInputStream(SAMPLE.getBytes()) : System.in;
        in = new Scanner(is);
        for (int t = in.nextInt(); t > 0; t--) solve();
    }
}
