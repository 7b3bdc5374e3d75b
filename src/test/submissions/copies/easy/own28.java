import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int t = in.nextInt();
    for (int i = 0; i < t; i++) {
      long lo = (long) 1e18, hi = (long) -1e18;
      for (int n = in.nextInt(); n > 0; n--) {
        long x = in.nextLong();
        lo = x < lo ? x : lo;
        hi = x > hi ? x : hi;
      }
      System.out.printf("%d%n", hi - lo);
    }
  }
}
