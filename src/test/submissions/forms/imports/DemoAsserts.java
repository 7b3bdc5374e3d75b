import org.junit.Assert;

public class Solution {
  static String nimGame(int[] pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  public static void main(String[] args) throws Exception {
    Assert.assertEquals("Second", nimGame(new int[] {1, 1}));
  }
}
