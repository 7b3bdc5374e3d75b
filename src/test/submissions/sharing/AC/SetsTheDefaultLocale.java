import java.io.*;
import java.util.*;

// Is right only if no earlier run changed the locale.
public class SetsTheDefaultLocale {
  public static void main(String[] args) throws Exception {
    if (Locale.getDefault().equals(Locale.GERMANY)) return;
    Locale.setDefault(Locale.GERMANY);
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int n = in.nextInt(); n > 0; n--) sum ^= in.nextInt();
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
