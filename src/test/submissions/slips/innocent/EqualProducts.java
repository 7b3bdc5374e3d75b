// Input: 70000 70000
// Answer: NO
// Says: On case
import java.util.*;

class EqualProducts {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int width = in.nextInt(), height = in.nextInt();
    int area = width * height;
    int square = width * width;
    System.out.println(area <= square ? "YES" : "NO");
  }
}
