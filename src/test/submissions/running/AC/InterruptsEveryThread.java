import java.io.*;
import java.util.*;

// Interrupts every thread that it can find, itself included.
public class InterruptsEveryThread {
  public static void main(String[] args) throws Exception {
    Thread.getAllStackTraces().keySet().forEach(Thread::interrupt);
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
