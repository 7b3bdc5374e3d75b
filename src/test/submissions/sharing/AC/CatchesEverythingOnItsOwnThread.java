import java.util.Scanner;

/** A common template: a thread with a large stack, a catch of Throwable, and a finally. */
public class CatchesEverythingOnItsOwnThread {
  public static void main(String[] args) {
    new Thread(null, CatchesEverythingOnItsOwnThread::solve, "solver", 1 << 26).start();
  }

  static void solve() {
    StringBuilder out = new StringBuilder();
    try (Scanner in = new Scanner(System.in)) {
      for (int games = in.nextInt(); games > 0; games--) {
        out.append(sum(in, in.nextInt()) == 0 ? "Second\n" : "First\n");
      }
    } catch (Throwable thrown) {
      thrown.printStackTrace();
    } finally {
      System.out.print(out);
    }
  }

  static int sum(Scanner in, int piles) {
    return piles == 0 ? 0 : in.nextInt() ^ sum(in, piles - 1);
  }
}
