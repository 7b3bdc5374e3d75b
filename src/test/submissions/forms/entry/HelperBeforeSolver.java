public class Solution {
  static int sum(int[] pile) {
    return java.util.Arrays.stream(pile).reduce(0, (a, b) -> a ^ b);
  }

  static String solve(int[] pile) {
    return sum(pile) == 0 ? "Second" : "First";
  }
}
