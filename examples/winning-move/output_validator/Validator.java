import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Accepts any move that leaves a nim-sum of 0. */
public class Validator {
  public static void main(String[] args) throws IOException {
    String[] input = Files.readString(Path.of(args[0])).strip().split("\\s+");
    long[] piles = Arrays.stream(input).skip(1).mapToLong(Long::parseLong).toArray();
    String fault = faultIn(new String(System.in.readAllBytes()).strip(), piles);
    Files.writeString(Path.of(args[2], "judgemessage.txt"), fault);
    System.exit(fault.isEmpty() ? 42 : 43);
  }

  static String faultIn(String output, long[] piles) {
    long sum = Arrays.stream(piles).reduce(0, (a, b) -> a ^ b);
    if (sum == 0) {
      return output.equals("lose") ? "" : "there is no winning move";
    } else if (!output.matches("\\d{1,9}\\s+\\d{1,18}")) {
      return "expected a pile and a number of stones";
    }
    int pile = Integer.parseInt(output.split("\\s+")[0]) - 1;
    long taken = Long.parseLong(output.split("\\s+")[1]);
    if (pile < 0 || pile >= piles.length || taken < 1 || taken > piles[pile]) {
      return "the move is not legal";
    }
    long left = sum ^ piles[pile] ^ (piles[pile] - taken);
    return left == 0 ? "" : "the move leaves a nim-sum of " + left;
  }
}
