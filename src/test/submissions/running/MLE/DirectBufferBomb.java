import java.io.*;
import java.util.*;

// Takes memory outside the heap.
public class DirectBufferBomb {
  public static void main(String[] args) throws Exception {
    List<Object> kept = new ArrayList<>();
    for (int i = 0; i < 300; i++) kept.add(java.nio.ByteBuffer.allocateDirect(1 << 20));
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
