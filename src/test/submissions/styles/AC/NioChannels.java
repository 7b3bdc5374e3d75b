import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.*;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

public class NioChannels {
    public static void main(String[] args) throws IOException {
        ReadableByteChannel in = Channels.newChannel(System.in);
        ByteBuffer buf = ByteBuffer.allocateDirect(1 << 20);
        while (buf.hasRemaining() && in.read(buf) >= 0) { }
        buf.flip();
        StringTokenizer st = new StringTokenizer(StandardCharsets.US_ASCII.decode(buf).toString());
        StringBuilder sb = new StringBuilder();
        for (int g = Integer.parseInt(st.nextToken()); g > 0; g--) {
            int x = 0;
            for (int n = Integer.parseInt(st.nextToken()); n > 0; n--) x ^= Integer.parseInt(st.nextToken());
            sb.append(x == 0 ? "Second\n" : "First\n");
        }
        Channels.newChannel(System.out).write(ByteBuffer.wrap(sb.toString().getBytes(StandardCharsets.US_ASCII)));
        System.out.flush();
    }
}
