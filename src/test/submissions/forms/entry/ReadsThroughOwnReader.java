import java.io.*;
import java.util.*;

public class Solution {
  static String nimGame(int[] pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum += size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  static class Input {
    private final InputStream bytes;

    Input(InputStream bytes) {
      this.bytes = bytes;
    }

    int nextInt() throws IOException {
      int value = 0;
      for (int digit = bytes.read(); digit > ' '; digit = bytes.read()) {
        value = value * 10 + digit - '0';
      }
      return value;
    }
  }

  static Input input = new Input(System.in);

  public static void main(String[] args) throws Exception {
    for (int left = input.nextInt(); left > 0; left--) {
      int nimSum = 0;
      for (int piles = input.nextInt(); piles > 0; piles--) {
        nimSum ^= input.nextInt();
      }
      System.out.println(nimSum == 0 ? "Second" : "First");
    }
  }
}
