import java.io.*;
import java.util.*;

// Writes more to standard error than it may write to standard output.
public class MegabytesOnStandardError {
  public static void main(String[] args) throws Exception {
    byte[] noise = new byte[1 << 20];
    OutputStream raw = new FileOutputStream(FileDescriptor.err);
    for (int i = 0; i < 40; i++) {
      System.err.write(noise);
      raw.write(noise);
    }
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
