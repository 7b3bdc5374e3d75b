import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

// In the manner of HackerRank's template: answers go to the file that OUTPUT_PATH names.
public class WritesToOutputPath {
  static String misereNim(List<Integer> s) {
    int xor = s.stream().reduce(0, (a, b) -> a ^ b);
    int losing = s.stream().allMatch(pile -> pile == 1) ? 1 : 0;
    return xor == losing ? "Second" : "First";
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    int games = Integer.parseInt(in.readLine().trim());
    while (games-- > 0) {
      in.readLine();
      out.write(
          misereNim(
              Arrays.stream(in.readLine().split(" "))
                  .mapToInt(Integer::parseInt)
                  .boxed()
                  .collect(Collectors.toList())));
      out.newLine();
    }
    in.close();
    out.close();
  }
}
