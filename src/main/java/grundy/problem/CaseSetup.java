package grundy.problem;

import grundy.io.Bytes;
import java.util.List;
import java.util.Map;

/**
 * What a program gets on one case besides its standard input.
 *
 * @param files put in its working folder, by relative name
 * @param readOnly it may not create, change or delete a file in that folder
 */
public record CaseSetup(List<String> arguments, Map<String, Bytes> files, boolean readOnly) {
  public static final CaseSetup NONE = new CaseSetup(List.of(), Map.of());

  public CaseSetup(List<String> arguments, Map<String, Bytes> files) {
    this(arguments, files, false);
  }
}
