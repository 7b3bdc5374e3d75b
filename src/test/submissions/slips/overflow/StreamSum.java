// Input: 2000000000 2000000000
// Answer: 4000000000
// Says: 11: `long total = Arrays.stream(a).sum()`
import java.io.*;
import java.util.*;

class StreamSum {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int[] a = {in.nextInt(), in.nextInt()};
    long total = Arrays.stream(a).sum();
    System.out.println(total);
  }
}
