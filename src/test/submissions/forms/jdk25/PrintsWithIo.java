void main() {
  Scanner input = new Scanner(System.in);
  for (int left = input.nextInt(); left > 0; left--) {
    int nimSum = 0;
    for (int piles = input.nextInt(); piles > 0; piles--) {
      nimSum ^= input.nextInt();
    }
    IO.println(switch ((Integer) nimSum) {
      case Integer zero when zero == 0 -> "Second";
      default -> "First";
    });
  }
}
