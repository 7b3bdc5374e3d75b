package grundy.cli;

import grundy.fault.Reasons;
import grundy.fault.UnusableInputException;
import grundy.problem.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** An input that the user names: a file, a pipe, or - for standard input. */
final class InputFile {
  private static final int MOST_MIB = 64;

  private InputFile() {}

  static Bytes read(Console console, String typed) {
    try (InputStream in =
        typed.equals("-") ? console.in() : Files.newInputStream(console.path(typed))) {
      byte[] bytes = in.readNBytes((MOST_MIB << 20) + 1);
      if (bytes.length > MOST_MIB << 20) {
        throw new UnusableInputException(
            "the input " + typed + " is over " + MOST_MIB + " MiB; give a smaller one");
      }
      return Bytes.of(bytes);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot read the input " + typed + ": " + Reasons.of(e) + "; check the path", e);
    }
  }
}
