// The 6.5 MB output buffer overflows when most of 10^6 answers are Second.
import java.io.*;
import java.util.*;

public class OutputBufferAssumesFewSeconds {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int ni() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static Object play() throws IOException {
    return ni() % 8 != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni(), p = 0;
    byte[] out = new byte[6500000];
    while (t-- > 0) for (char c : (play() + "\n").toCharArray()) out[p++] = (byte) c;
    System.out.write(out, 0, p);
    System.out.flush();
  }
}
