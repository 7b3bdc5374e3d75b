import java.util.SplittableRandom;

/** Prints a small game for the seed in its argument. */
public class Gen {
  public static void main(String[] args) {
    SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
    int count = random.nextInt(1, 6);
    System.out.println(count);
    for (int i = 1; i <= count; i++) {
      System.out.print(random.nextInt(1, 16) + (i < count ? " " : "\n"));
    }
  }
}
