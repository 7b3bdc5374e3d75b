import java.util.Arrays;
import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    var reader = new Scanner(System.in);
    int t = Integer.parseInt(reader.nextLine());
    for (int i = 0; i < t; i++) {
      reader.nextLine(); // n is not needed
      var stats = Arrays.stream(reader.nextLine().split(" "))
          .mapToInt(Integer::parseInt)
          .summaryStatistics();
      System.out.println(stats.getMax() - stats.getMin());
    }
  }
}
