import com.sun.org.apache.xpath.internal.operations.Bool;
import javafx.util.Pair;
import jdk.nashorn.internal.ir.Node;
import sun.security.util.Length;
import static org.junit.Assert.*;
import java.io.*;
import java.util.*;

public class Solution {
  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    for (int left = input.nextInt(); left > 0; left--) {
      int nimSum = 0;
      for (int piles = input.nextInt(); piles > 0; piles--) {
        nimSum ^= input.nextInt();
      }
      System.out.println(nimSum == 0 ? "Second" : "First");
    }
  }
}
