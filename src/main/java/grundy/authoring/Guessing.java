package grundy.authoring;

import grundy.formats.FolderSettings;
import grundy.formats.OwnProblem;
import grundy.formats.statement.Statement;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.io.YamlTree;
import grundy.problem.Problem;
import grundy.problem.description.Description;
import grundy.problem.guess.InputGuess;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Guesses the description that a problem lacks, and keeps it for its author to correct. */
public final class Guessing {
  /** Larger cases take seconds to study, and a brute force cannot answer their like. */
  private static final int STUDIED_BYTES = 16 << 10;

  private static final int STUDIED_CASES = 50;
  private static final String HEADING =
      "# Guessed from the samples: correct its bounds.\ninput: |\n";

  private static final class NoShapeException extends UnusableInputException {
    private static final long serialVersionUID = 1;
    private final String start;

    NoShapeException(String message, String start) {
      super(message);
      this.start = start;
    }

    @Override
    public List<String> example() {
      return start.lines().toList();
    }
  }

  private Guessing() {}

  /** The problem, able to make and shrink inputs: by its description, or else by a guess. */
  public static Problem withInputs(OwnProblem own) {
    if (own.judged().maker().isPresent()) {
      return own.judged();
    }
    InputGuess.Fits guess = new InputGuess.Fits(guess(own));
    return own.judged().toBuilder().maker(guess).shrinker(guess.description()).build();
  }

  /**
   * From the samples and the other small cases, with the statement's bounds.
   *
   * @throws UnusableInputException with a description to start from, if no shape fits
   */
  public static Description guess(OwnProblem own) {
    List<Bytes> all =
        own.cases().stream().limit(STUDIED_CASES).map(each -> each.data().get().input()).toList();
    List<Bytes> small = all.stream().filter(input -> !input.isLongerThan(STUDIED_BYTES)).toList();
    List<Bytes> inputs =
        small.isEmpty()
            ? all.stream().min(Comparator.comparingLong(Bytes::length)).stream().toList()
            : small;
    InputGuess guess =
        InputGuess.from(inputs, Statement.of(own, /* withReadme= */ true).markdown());
    if (guess instanceof InputGuess.Fits fits) {
      return fits.description();
    }
    String reason =
        inputs.isEmpty()
            ? "it has no samples to guess the input's shape from"
            : "no shape fits its inputs";
    if (own.isPackage()) {
      throw own.folder().refusal(reason + "; give --generator FILE");
    }
    throw new NoShapeException(
        own.folder()
            .about(
                reason
                    + "; give --generator FILE, or describe the input in "
                    + FolderSettings.FILE
                    + ", starting from this:"),
        "input: |\n" + ((InputGuess.NoFit) guess).start().indent(2));
  }

  /** Adds it to the end of the folder's settings, whose comments, encoding and line ends stay. */
  public static Path save(OwnProblem own, Description guess, Encoding encoding) {
    Path file = own.settings().orElseThrow().file();
    try {
      byte[] saved = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
      Charset charset = encoding.choose(saved, Encoding.WESTERN).charset();
      // The key may be there without a value.
      String old =
          new String(saved, charset).replaceFirst("(?m)^input:\\h*(\\|\\h*)?(\\R|\\z)", "");
      String added =
          (old.isEmpty() || old.endsWith("\n") ? "" : "\n") + HEADING + guess.text().indent(2);
      String text = old + (old.contains("\r\n") ? added.replace("\n", "\r\n") : added);
      if (!endsWith(text, guess)) {
        throw own.folder()
            .refusal(
                file.getFileName()
                    + " is not laid out as one key a line, so nothing was added; copy in what grundy describe prints");
      }
      WholeFile.write(file, out -> out.write(text.getBytes(charset)));
      return file;
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + file + ": " + Reasons.of(e) + "; check the folder", e);
    }
  }

  private static boolean endsWith(String yaml, Description guess) {
    try {
      return YamlTree.of(yaml) instanceof MappingNode map
          && map.getValue().get(map.getValue().size() - 1).getValueNode() instanceof ScalarNode last
          && last.getValue().strip().equals(guess.text().strip());
    } catch (YAMLException e) {
      return false;
    }
  }
}
