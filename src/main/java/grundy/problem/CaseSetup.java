package grundy.problem;

import grundy.io.Bytes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a program gets on one case besides its standard input.
 *
 * @param files put in its working folder, by relative name
 * @param readOnly it may not create, change or delete a file in that folder
 * @param errorsCount what it prints on standard error counts towards the output limit
 */
public record CaseSetup(
    List<String> arguments,
    Map<String, Bytes> files,
    boolean readOnly,
    boolean errorsCount,
    NamedFiles named) {
  public static final CaseSetup NONE = new CaseSetup(List.of(), Map.of());

  /**
   * The files of the working folder that hold the input and the output; empty for a standard
   * stream.
   *
   * @param optional the program may use the standard streams all the same
   */
  public record NamedFiles(String input, String output, boolean optional) {
    public static final NamedFiles NONE = new NamedFiles("", "", false);

    public boolean any() {
      return !input.isEmpty() || !output.isEmpty();
    }
  }

  public CaseSetup(List<String> arguments, Map<String, Bytes> files) {
    this(arguments, files, false, false, NamedFiles.NONE);
  }

  public CaseSetup with(List<String> otherArguments, Map<String, Bytes> otherFiles) {
    return new CaseSetup(otherArguments, otherFiles, readOnly, errorsCount, named);
  }

  public CaseSetup with(NamedFiles others) {
    return new CaseSetup(arguments, files, readOnly, errorsCount, others);
  }

  /** The {@link #files}, and the input if it has a name. */
  public Map<String, Bytes> filesWith(Bytes input) {
    Map<String, Bytes> all = new HashMap<>(files);
    if (!named.input().isEmpty()) {
      all.put(named.input(), input);
    }
    return all;
  }

  /** Nothing, if the input is in a file alone. */
  public Bytes standardInput(Bytes input) {
    return named.input().isEmpty() || named.optional() ? input : Bytes.of("");
  }
}
