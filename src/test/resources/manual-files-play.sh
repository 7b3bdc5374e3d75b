# The rules that docs/explain.md shows.
cat >Split.java <<'JAVA'
static List<int[]> moves(int n) {
  List<int[]> moves = new ArrayList<>();
  for (int a = 1; 2 * a < n; a++) moves.add(new int[] {a, n - a});
  return moves;
}
JAVA
