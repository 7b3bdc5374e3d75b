package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One run of the command line, in this JVM, with its own working folder and GRUNDY_HOME. */
public record Invocation(int status, String out, String err) {
  public static Invocation run(Path folder, String... args) {
    return run(folder, Map.of(), "", args);
  }

  public static Invocation run(
      Path folder, Map<String, String> variables, String input, String... args) {
    Map<String, String> environment = new HashMap<>();
    environment.put("PATH", System.getenv("PATH"));
    environment.put("GRUNDY_HOME", folder.resolve(".grundy").toString());
    environment.putAll(variables);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            environment,
            folder,
            false,
            false);
    int status = Cli.run(console, args);
    return new Invocation(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Standard output, which must be exactly one JSON document. */
  public JsonNode json() throws JsonProcessingException {
    return new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(out);
  }
}
