package grundy.engine.run;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a solution that is not Java, such as one of a package's examples. */
final class ToolRunner implements Runner {
  private final Toolbox toolbox;
  private final Workspace workspace;
  private final Tool tool;
  private final Limits limits;
  private @Nullable ToolRun last;

  ToolRunner(Toolbox toolbox, Workspace workspace, Tool tool, Limits limits) {
    this.toolbox = toolbox;
    this.workspace = workspace;
    this.tool = tool;
    this.limits = limits;
  }

  @Override
  public RunFacts runFresh(Bytes input, CaseSetup setup) throws InterruptedException {
    try {
      return start(input, setup, null).await();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot run the program: " + Reasons.of(e), e);
    }
  }

  @Override
  public Interaction.Facts talk(
      CaseSetup setup, ValidatorCall validator, @Nullable Conversation record)
      throws IOException, InterruptedException {
    try (Interaction interaction = new Interaction(workspace, record)) {
      return interaction.run(start(Bytes.of(""), setup, interaction.ofProgram()), validator);
    }
  }

  private ActiveRun start(Bytes input, CaseSetup setup, RunFolder.@Nullable Pipes pipes)
      throws IOException {
    close();
    ToolRun run = toolbox.newRun();
    last = run;
    List<String> command = new ArrayList<>();
    if (!setup.files().isEmpty()) {
      // A tool starts in its home, which it shares with other runs.
      command.addAll(List.of("/bin/sh", "-c", "cd \"$TMPDIR\" && exec \"$@\"", "sh"));
    }
    for (Map.Entry<String, Bytes> file : setup.files().entrySet()) {
      run.put(file.getKey(), file.getValue());
    }
    command.addAll(tool.with(setup.arguments()).command());
    return run.start(new Tool(tool.home(), command), input, pipes, limits, /* building= */ false);
  }

  @Override
  public void close() {
    if (last != null) {
      last.close();
      last = null;
    }
  }
}
