package grundy.cli.options;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag {@code --encoding}. */
public final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of the files that are not UTF-8, such as windows-1252 or GBK.")
  private @Nullable String name;

  public Encoding get() {
    return Encoding.named(name);
  }

  /** For a command that reads no file of the user's. */
  public void checkUnused(String reason) {
    if (name != null) {
      throw new UnusableInputException(
          "--encoding is for your own files, and " + reason + "; drop it");
    }
  }

  @Nullable String typed() {
    return name;
  }
}
