// The table of 2^i mod 17 is rebuilt for each new largest n, which is quadratic on rising
// input.
import java.io.*;
import java.util.*;

public class TableRebuiltOnEachNewMax {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int ni() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static byte[] pow = new byte[0];

  static Object play() throws IOException {
    int n = ni();
    if (n >= pow.length) {
      pow = new byte[n + 1];
      pow[0] = 1;
      for (int i = 1; i <= n; i++) pow[i] = (byte) (pow[i - 1] * 2 % 17);
    }
    return pow[n] != 1 ? "First" : "Second";
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
