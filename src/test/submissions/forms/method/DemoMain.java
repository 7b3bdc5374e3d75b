public class Demo {
  static final Scanner UNUSED = new Scanner(System.in);

  static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  public static void main(String[] args) {
    System.out.println(nimGame(Arrays.asList(1, 2)));
  }
}
