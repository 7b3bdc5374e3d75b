import java.util.Scanner;

// Right, but finds each Grundy number by plain recursion over all lower heights.
public class NoMemo {
  static int grundy(int height) {
    boolean[] seen = new boolean[32];
    for (int lower = 1; lower < height; lower++) {
      if (height % lower == 0) seen[grundy(lower)] = true;
    }
    int mex = 0;
    while (seen[mex]) mex++;
    return mex;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      for (int i = 0; i < n; i++) xor ^= grundy(in.nextInt());
      System.out.println(xor != 0 ? 1 : 2);
    }
  }
}
