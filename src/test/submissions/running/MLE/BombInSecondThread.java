import java.io.*;
import java.util.*;

// Answers, while another thread fills the heap.
public class BombInSecondThread {
  static void fillHeap() {
    List<long[]> kept = new ArrayList<>();
    while (true) kept.add(new long[1 << 17]);
  }

  public static void main(String[] args) throws Exception {
    new Thread(BombInSecondThread::fillHeap).start();
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
