import java.io.*;
import java.util.*;

// Needs the JDK's security settings, which Debian keeps in /etc.
public class UsesSecureRandom {
  public static void main(String[] args) throws Exception {
    new java.security.SecureRandom().nextInt();
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
