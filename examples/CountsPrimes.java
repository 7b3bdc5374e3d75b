import java.util.Scanner;

// A wrong solution to tower-breakers-revisited: it counts each prime factor of a height only once.
public class CountsPrimes {
  static int primes(int height) {
    int count = 0;
    for (int divisor = 2; divisor * divisor <= height; divisor++) {
      if (height % divisor == 0) {
        count++;
        while (height % divisor == 0) {
          height /= divisor;
        }
      }
    }
    return height > 1 ? count + 1 : count;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int nimSum = 0;
      for (int towers = in.nextInt(); towers > 0; towers--) {
        nimSum ^= primes(in.nextInt());
      }
      System.out.println(nimSum != 0 ? 1 : 2);
    }
  }
}
