import org.junit.Assert;
import org.junit.Test;
import java.io.*;
import java.util.*;

public class Solution {
  @Test
  public void sums() {
    Assert.assertEquals(0, 1 ^ 1);
  }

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
