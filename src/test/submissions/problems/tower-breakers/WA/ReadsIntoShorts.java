import java.util.Scanner;

/** Keeps the height in a short, so that 65,537 passes for 1. */
public class ReadsIntoShorts {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int towers = in.nextInt();
      short height = (short) in.nextInt();
      System.out.println(height != 1 ? 2 - towers % 2 : 2);
    }
  }
}
