package grundy.problem;

import grundy.io.Bytes;
import java.util.List;
import java.util.Map;

/**
 * What a program gets on one case besides its standard input.
 *
 * @param files put in its working folder, by relative name
 */
public record CaseSetup(List<String> arguments, Map<String, Bytes> files) {
  public static final CaseSetup NONE = new CaseSetup(List.of(), Map.of());
}
