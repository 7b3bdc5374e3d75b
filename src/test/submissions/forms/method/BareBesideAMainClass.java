import java.util.Scanner;

static int nimSum(Scanner in) {
  int sum = 0;
  for (int piles = in.nextInt(); piles > 0; piles--) {
    sum ^= in.nextInt();
  }
  return sum;
}

class Solution {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      System.out.println(nimSum(in) == 0 ? "Second" : "First");
    }
  }
}
