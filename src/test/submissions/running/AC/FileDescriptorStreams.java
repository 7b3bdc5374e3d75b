import java.io.*;
import java.util.*;

// Goes round System.in and System.out.
public class FileDescriptorStreams {
  public static void main(String[] args) throws Exception {
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
    Scanner in = new Scanner(new FileInputStream(FileDescriptor.in));
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.println(sum != 0 ? "First" : "Second");
    }
    out.flush();
  }
}
