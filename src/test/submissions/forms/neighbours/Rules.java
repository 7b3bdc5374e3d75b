class Rules {
  static String winner(int nimSum) {
    return nimSum == 0 ? Names.LOSS : Names.WIN;
  }
}
