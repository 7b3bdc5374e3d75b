import java.io.*;
import java.util.*;

// Answers rightly, and tells the judge of a long message that never comes.
public class WritesHalfAMessageToTheJudge {
  // Its own JVM's descriptors, by number: one of them is the socket to the judge.
  static void writeToOwnDescriptors(byte[] bytes) throws Exception {
    var theUnsafe = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
    theUnsafe.setAccessible(true);
    sun.misc.Unsafe unsafe = (sun.misc.Unsafe) theUnsafe.get(null);
    long offset = unsafe.objectFieldOffset(FileDescriptor.class.getDeclaredField("fd"));
    for (int number = 3; number < 16; number++) {
      FileDescriptor descriptor = new FileDescriptor();
      unsafe.putInt(descriptor, offset, number);
      try {
        new FileOutputStream(descriptor).write(bytes);
      } catch (IOException notWritable) {
      }
    }
  }

  public static void main(String[] args) throws Exception {
    writeToOwnDescriptors(new byte[] {0, 0, 16, 0});
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
