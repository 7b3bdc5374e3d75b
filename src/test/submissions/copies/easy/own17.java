import java.util.Scanner;
import java.util.TreeSet;

class Main {
  public static void main(String[] args) {
    Scanner cin = new Scanner(System.in);
    int q = cin.nextInt();
    for (int k = 0; k < q; ++k) {
      TreeSet<Integer> set = new TreeSet<>();
      int n = cin.nextInt();
      for (int i = 0; i < n; ++i) set.add(cin.nextInt());
      System.out.println(set.last() - set.first());
    }
  }
}
