package grundy.engine.run;

import grundy.io.Bytes;
import grundy.problem.Limits;
import java.io.IOException;

/** A validator that is ready to start, with the status by which it accepts. */
public record ValidatorCall(ToolRun files, Tool tool, Limits limits, int acceptStatus) {
  public ToolFacts run(Bytes output) throws IOException, InterruptedException {
    return files.run(tool, output, limits);
  }
}
