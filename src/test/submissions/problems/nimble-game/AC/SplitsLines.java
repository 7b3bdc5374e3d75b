import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Parses line by line, splitting on one space.
public class SplitsLines {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      int n = Integer.parseInt(in.readLine());
      String[] words = in.readLine().split(" ");
      int xor = 0;
      for (int i = 1; i < n; i++) xor ^= i * (Integer.parseInt(words[i]) & 1);
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
