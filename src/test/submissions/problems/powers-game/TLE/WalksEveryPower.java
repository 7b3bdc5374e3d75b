import java.util.Scanner;

// Right, but adds up all n powers modulo 17 in every game.
public class WalksEveryPower {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int power = 1;
      int sum = 0;
      for (int i = 1; i <= n; i++) {
        power = power * 2 % 17;
        sum = (sum + power) % 17;
      }
      System.out.println(sum != 0 ? "First" : "Second");
    }
  }
}
