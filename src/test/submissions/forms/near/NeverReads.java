public class NeverReads {
  public static void main(String[] args) {
    System.out.println((3 ^ 5) == 0 ? "Second" : "First");
  }
}
