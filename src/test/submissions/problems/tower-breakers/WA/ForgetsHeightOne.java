import java.util.Scanner;

// Looks only at the number of towers.
public class ForgetsHeightOne {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      in.nextInt();
      System.out.println(n % 2 == 1 ? 1 : 2);
    }
  }
}
