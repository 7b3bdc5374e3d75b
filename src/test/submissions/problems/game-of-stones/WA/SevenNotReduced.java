import java.util.Scanner;

// Takes off sevens only while more than seven remain.
public class SevenNotReduced {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      while (n > 7) n -= 7;
      System.out.println(n > 1 ? "First" : "Second");
    }
  }
}
