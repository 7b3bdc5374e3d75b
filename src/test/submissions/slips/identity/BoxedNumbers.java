// Input: 1000 1000
// Answer: YES
// Says: two equal Integer objects (1000)
import java.io.*;
import java.util.*;

class BoxedNumbers {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    List<Integer> a = List.of(in.nextInt(), in.nextInt());
    System.out.println(a.get(0) == a.get(1) ? "YES" : "NO");
  }
}
