/* Week 2; no imports. */
package week2.nim;

static String nimGame(int[] pile) {
  return Arrays.stream(pile).reduce(0, (sum, size) -> sum ^ size) != 0 ? "First" : "Second";
}
