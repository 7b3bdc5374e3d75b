// The memo key joins n and m without a separator.
import java.io.*;
import java.util.*;

public class ConcatenatedMemoKey {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int ni() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static Map<String, Integer> memo = new HashMap<>();

  static Object play() throws IOException {
    int n = ni(), m = ni();
    return memo.computeIfAbsent("" + n + m, k -> m == 1 || n % 2 == 0 ? 2 : 1);
  }

  public static void main(String[] args) throws IOException {
    int t = ni();
    StringBuilder out = new StringBuilder();
    while (t-- > 0) out.append(play()).append("\n");
    System.out.print(out);
  }
}
