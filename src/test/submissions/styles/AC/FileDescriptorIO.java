import java.io.*;
import java.nio.charset.StandardCharsets;

public class FileDescriptorIO {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new FileReader(FileDescriptor.in), 1 << 16));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.US_ASCII), 512);
        int g = nextInt();
        while (g-- > 0) {
            int x = 0;
            for (int n = nextInt(); n > 0; n--) x ^= nextInt();
            out.write(x == 0 ? "Second\n" : "First\n");
        }
        out.flush();
    }
}
