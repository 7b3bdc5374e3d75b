import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.stream.IntStream;

// Uses streams: the lead is every other sorted sum, less all of B.
public class SortsSumsInStream {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      int n = Integer.parseInt(in.readLine());
      int[] a = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
      int[] b = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
      int[] sums = IntStream.range(0, n).map(i -> a[i] + b[i]).sorted().toArray();
      int lead = -Arrays.stream(b).sum();
      for (int i = n - 1; i >= 0; i -= 2) lead += sums[i];
      System.out.println(lead == 0 ? "Tie" : lead > 0 ? "First" : "Second");
    }
  }
}
