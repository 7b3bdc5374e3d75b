import java.io.*;

public class ByteBufferReader {
    static class Reader {
        private final DataInputStream din = new DataInputStream(System.in);
        private final byte[] buf = new byte[1 << 16];
        private int ptr, len;

        private int read() throws IOException {
            if (ptr == len) {
                len = din.read(buf, 0, buf.length);
                ptr = 0;
                if (len <= 0) { len = 0; return -1; }
            }
            return buf[ptr++];
        }

        int nextInt() throws IOException {
            int c = read(), r = 0;
            while (c != -1 && c <= ' ') c = read();
            for (; c >= '0'; c = read()) r = r * 10 + c - '0';
            return r;
        }
    }

    public static void main(String[] args) throws IOException {
        Reader r = new Reader();
        OutputStream out = new BufferedOutputStream(System.out);
        for (int t = r.nextInt(); t > 0; t--) {
            int x = 0;
            for (int n = r.nextInt(); n > 0; n--) x ^= r.nextInt();
            out.write((x != 0 ? "First\n" : "Second\n").getBytes());
        }
        out.flush();
    }
}
