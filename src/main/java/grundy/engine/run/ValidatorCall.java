package grundy.engine.run;

import grundy.io.Bytes;
import java.io.IOException;
import java.util.List;

/** A validator that is ready to start, with the status by which it accepts. */
public record ValidatorCall(ToolRun files, List<String> arguments, int acceptStatus) {
  public RunFacts run(Bytes output) throws IOException, InterruptedException {
    return files.run(arguments, output);
  }
}
