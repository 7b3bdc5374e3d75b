void main() {
  for (int left = Integer.parseInt(IO.readln()); left > 0; left--) {
    IO.readln();
    int nimSum = Stream.of(IO.readln().split(" ")).mapToInt(Integer::parseInt).reduce(0, (a, b) -> a ^ b);
    IO.println(nimSum == 0 ? "Second" : "First");
  }
}
