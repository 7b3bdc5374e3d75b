import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Parses line by line, splitting on one space.
public class SplitsLines {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      String[] words = in.readLine().split(" ");
      int n = Integer.parseInt(words[0]);
      int m = Integer.parseInt(words[1]);
      System.out.println(m == 1 || n % 2 == 0 ? 2 : 1);
    }
  }
}
