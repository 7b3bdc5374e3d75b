import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

// Reads with StreamTokenizer and prints every answer at the end.
public class TokenizerInput {
  static final StreamTokenizer IN =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  public static void main(String[] args) throws IOException {
    StringBuilder out = new StringBuilder();
    int games = nextInt();
    while (games-- > 0) {
      int n = nextInt();
      int[] coins = new int[n];
      for (int i = 0; i < n; i++) coins[i] = nextInt();
      int xor = 0;
      for (int i = 0; i < coins.length; i++) {
        if (coins[i] % 2 == 1) xor ^= i;
      }
      out.append(xor != 0 ? "First" : "Second").append('\n');
    }
    System.out.print(out);
  }

  static int nextInt() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }
}
