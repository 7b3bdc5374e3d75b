import java.util.*;

class Sum {
  int value;
}

static String nimGame(int[] pile) {
  Sum sum = new Sum();
  Arrays.stream(pile).forEach(size -> sum.value ^= size);
  return sum.value == 0 ? "Second" : "First";
}
