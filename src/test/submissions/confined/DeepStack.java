import java.io.*;
import java.util.*;

// Takes about 450 MiB of stack in a thread of its own.
public class DeepStack {
  static int dive(int n) {
    return dive(n + 1) + 1;
  }

  public static void main(String[] args) throws Exception {
    new Thread(null, () -> dive(0), "diver", 450 << 20).start();
  }
}
