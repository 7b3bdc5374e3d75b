import java.io.*;

public class BuffersSystemOut {
    static int read() throws IOException {
        int c, n = 0;
        do c = System.in.read(); while (c != -1 && c <= 32);
        for (; c > 32; c = System.in.read()) n = (n << 3) + (n << 1) + (c & 15);
        return n;
    }

    public static void main(String[] args) throws IOException {
        System.setOut(new PrintStream(new BufferedOutputStream(System.out, 1 << 16), false));
        System.setErr(new PrintStream(OutputStream.nullOutputStream())); // mute debugging
        try {
            for (int g = read(); g > 0; g--) {
                int x = 0;
                for (int n = read(); n > 0; n--) x ^= read();
                System.err.println("x = " + x);
                System.out.println(x == 0 ? "Second" : "First");
            }
        } finally {
            System.out.flush();
        }
    }
}
