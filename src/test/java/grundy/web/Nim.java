package grundy.web;

import grundy.testing.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** Solutions of Nim Game, one for each verdict that the tests need. */
final class Nim {
  static final String ID = "nim-game";
  static final String RIGHT = read("AC/OrdinaryScanner");

  /** It passes the sample, and fails on one pile of 64. */
  static final String WRONG = read("WA/SixBitsOnly");

  static final String THROWS_ON_LINE_14 = read("RE/CountsOneTooSmall");
  static final String BROKEN_ON_LINE_13 = RIGHT.replace("xor = 0;", "xor = nil;");

  private Nim() {}

  private static String read(String name) {
    try {
      return Files.readString(Lab.SUBMISSIONS.resolve("problems/nim-game/" + name + ".java"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
