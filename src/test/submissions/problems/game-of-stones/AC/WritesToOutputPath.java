import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStreamReader;

// In the manner of HackerRank's template: answers go to the file that OUTPUT_PATH names.
public class WritesToOutputPath {
  static String gameOfStones(int n) {
    return n % 7 < 2 ? "Second" : "First";
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    int games = Integer.parseInt(in.readLine().trim());
    while (games-- > 0) {
      out.write(gameOfStones(Integer.parseInt(in.readLine())));
      out.newLine();
    }
    in.close();
    out.close();
  }
}
