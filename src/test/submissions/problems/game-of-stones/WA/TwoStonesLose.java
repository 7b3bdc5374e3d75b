import java.util.Scanner;

// Treats a heap of two as too small to move in.
public class TwoStonesLose {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(n > 2 && n % 7 > 1 ? "First" : "Second");
    }
  }
}
