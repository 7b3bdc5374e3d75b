package grundy.engine.stress;

/** Sources of small programs, each with room for a bug. */
public final class Programs {
  /** Prints a count and that many numbers, whose sum can overflow an int. */
  public static final String GENERATOR =
      """
      public class Gen {
        public static void main(String[] args) {
          int count = 9 - Integer.parseInt(args[0]) % 9;
          System.out.println(count + "\\n" + "900000000 ".repeat(count).strip());
        }
      }
      """;

  private Programs() {}

  /** Solves Nim, unless {@code bug}, which runs on line 12 before each answer, prevents it. */
  public static String nim(String bug) {
    return """
        import java.util.*;
        public class Solution {
          static int kept;
          public static void main(String[] args) throws Exception {
            Scanner in = new Scanner(System.in);
            for (int games = in.nextInt(); games > 0; games--) {
              int n = in.nextInt(), max = 0, sum = 0;
              for (int i = 0; i < n; i++) {
                int pile = in.nextInt();
                sum ^= pile; max = Math.max(max, pile);
              }
              %s
              System.out.println(sum != 0 ? "First" : "Second");
            }
          }
        }
        """
        .formatted(bug);
  }

  /** Adds up the generator's numbers in a variable of the given type. */
  public static String sum(String type, String bug) {
    return """
        public class Solution {
          public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int n = in.nextInt();
            %s sum = 0;
            for (int i = 0; i < n; i++) sum += in.nextInt();
            %s
            System.out.println(sum);
          }
        }
        """
        .formatted(type, bug);
  }
}
