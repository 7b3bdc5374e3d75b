static final String[] NAMES = {"Second", "First"};
static Map<Integer, String> seen = new HashMap<>();

static String nimGame(int[] pile) {
  int nimSum = 0;
  for (int size : pile) {
    nimSum ^= size;
  }
  return seen.computeIfAbsent(nimSum, sum -> NAMES[Integer.signum(sum)]);
}
// the end