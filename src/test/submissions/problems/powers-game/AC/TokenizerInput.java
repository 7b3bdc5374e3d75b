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
      out.append(n % 8 != 0 ? "First" : "Second").append('\n');
    }
    System.out.print(out);
  }

  static int nextInt() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }
}
