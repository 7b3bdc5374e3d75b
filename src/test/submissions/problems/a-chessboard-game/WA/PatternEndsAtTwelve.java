import java.util.Scanner;

// Marks only the losing blocks whose whole 4 by 4 tile fits on the board.
public class PatternEndsAtTwelve {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[][] loses = new boolean[16][16];
    for (int x = 1; x + 3 <= 15; x += 4) {
      for (int y = 1; y + 3 <= 15; y += 4) {
        loses[x][y] = loses[x + 1][y] = loses[x][y + 1] = loses[x + 1][y + 1] = true;
      }
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int x = in.nextInt();
      int y = in.nextInt();
      System.out.println(!loses[x][y] ? "First" : "Second");
    }
  }
}
