/*
function description: the
object of the game is to take the last stone
*/
static CharSequence nimGame(int[] pile) {
  int nimSum = 0;
  for (int size : pile) {
    nimSum ^= size;
  }
  return nimSum == 0 ? "Second" : "First";
}
