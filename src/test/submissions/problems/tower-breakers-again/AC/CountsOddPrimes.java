import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

// Streams each line, and counts the odd prime factors plus one for an even height.
public class CountsOddPrimes {
  static int grundy(int height) {
    int count = height % 2 == 0 ? 1 : 0;
    while (height % 2 == 0) height /= 2;
    for (int p = 3; p * p <= height; p += 2) {
      while (height % p == 0) {
        height /= p;
        count++;
      }
    }
    if (height > 1) count++;
    return count;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      in.readLine();
      int xor =
          Arrays.stream(in.readLine().split(" "))
              .mapToInt(Integer::parseInt)
              .map(height -> grundy(height))
              .reduce(0, (a, b) -> a ^ b);
      System.out.println(xor != 0 ? 1 : 2);
    }
  }
}
