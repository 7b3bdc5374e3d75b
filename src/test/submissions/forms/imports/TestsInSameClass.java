import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.*;

class NimGameTest {
  static String nimGame(int[] pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  @Test
  @DisplayName("equal piles")
  void equalPilesLose() {
    assertEquals("Second", nimGame(new int[] {1, 1}));
  }
}
