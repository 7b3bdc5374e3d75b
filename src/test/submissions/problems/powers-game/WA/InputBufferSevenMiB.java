// The whole input is read into 7 MiB, but it can reach 8 MB.
import java.io.*;
import java.util.*;

public class InputBufferSevenMiB {
  static final byte[] buf = new byte[7 << 20];
  static int len = -1, pos;

  static int ni() throws IOException {
    if (len < 0) len = System.in.readNBytes(buf, 0, buf.length);
    while (pos < len && buf[pos] < '0') pos++;
    int v = 0;
    while (pos < len && buf[pos] >= '0') v = v * 10 + buf[pos++] - '0';
    return v;
  }

  static Object play() throws IOException {
    return ni() % 8 != 0 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
