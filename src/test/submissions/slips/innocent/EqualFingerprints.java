// Input: thequickbrownfoxjumps thequickbrownfoxjumps
// Answer: NO
// Says: On case
import java.util.*;

class EqualFingerprints {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long left = 0, right = 0;
    for (char c : in.next().toCharArray()) left = left * 257 + c;
    for (char c : in.next().toCharArray()) right = right * 257 + c;
    System.out.println(left == right ? "YES" : "NO");
  }
}
