import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

// In the manner of HackerRank's template: answers go to the file that OUTPUT_PATH names.
public class WritesToOutputPath {
  static String pokerNim(int k, int[] c) {
    return Arrays.stream(c).reduce(0, (a, b) -> a ^ b) == 0 ? "Second" : "First";
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    int games = Integer.parseInt(in.readLine().trim());
    while (games-- > 0) {
      int k = Integer.parseInt(in.readLine().split(" ")[1]);
      out.write(
          pokerNim(
              k, Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray()));
      out.newLine();
    }
    in.close();
    out.close();
  }
}
