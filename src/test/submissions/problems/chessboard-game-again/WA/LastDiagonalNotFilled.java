import java.util.Scanner;

// Stops one diagonal short, leaving the far corner at zero.
public class LastDiagonalNotFilled {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] grundy = new int[16][16];
    for (int sum = 2; sum < 30; sum++) {
      for (int x = Math.max(1, sum - 15); x <= Math.min(15, sum - 1); x++) {
        int y = sum - x;
        boolean[] seen = new boolean[5];
        for (int[] move : MOVES) {
          int nx = x + move[0];
          int ny = y + move[1];
          if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
          seen[grundy[nx][ny]] = true;
        }
        while (seen[grundy[x][y]]) grundy[x][y]++;
      }
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int k = in.nextInt();
      int xor = 0;
      for (int i = 0; i < k; i++) {
        int x = in.nextInt();
        int y = in.nextInt();
        xor ^= grundy[x][y];
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
