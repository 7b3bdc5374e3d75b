import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

// Parses each line into a stream and reduces it.
public class ReducesStream {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      in.readLine();
      int xor =
          Arrays.stream(in.readLine().split(" "))
              .mapToInt(Integer::parseInt)
              .reduce(0, (a, b) -> a ^ b);
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
