package grundy.engine.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to start: a program with its arguments, its environment and its working folder.
 *
 * @param environment the whole of it, or null for the judge's own
 * @param folder null for the judge's own, which need not be one that the user can enter
 */
public record CommandSpec(
    List<String> words, @Nullable Map<String, String> environment, @Nullable Path folder) {

  /** A command that gets none of the user's variables, such as JAVA_TOOL_OPTIONS. */
  public static CommandSpec of(List<String> words) {
    return of(words, Map.of(), null);
  }

  public static CommandSpec of(
      List<String> words, Map<String, String> variables, @Nullable Path folder) {
    Map<String, String> environment = new HashMap<>(variables);
    environment.put("LC_ALL", "C.UTF-8");
    return new CommandSpec(words, environment, folder);
  }

  /** This command, started by another such as {@code prlimit}. */
  public CommandSpec under(List<String> wrapper) {
    List<String> whole = new ArrayList<>(wrapper);
    whole.addAll(words);
    return new CommandSpec(whole, environment, folder);
  }
}
