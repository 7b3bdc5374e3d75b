import java.io.*;
import java.util.*;
import java.util.stream.*;

// A real exit loses the answers. Unwinding the stack would close the stream, which flushes them.
public class ExitsInsideAStream {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    PrintWriter out = new PrintWriter(System.out);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      out.println(sum != 0 ? "First" : "Second");
    }
    Stream.of(0).flatMap(x -> Stream.of(x).onClose(out::flush)).forEach(System::exit);
  }
}
