package grundy.formats.kattis;

import grundy.engine.run.RunFacts;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolRun;
import grundy.formats.compare.Tolerance;
import grundy.formats.kattis.LegacyScorecard.Result;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import grundy.problem.lines.Contrast;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A legacy package's own grader, which reads a verdict and a score for each part of a folder. */
public record GraderProgram(Tool tool, Limits limits) {
  private static final int MAX_ANSWER_BYTES = 200;
  private static final Pattern ANSWER = Pattern.compile("\\s*(AC|WA|RTE|TLE)\\s+(\\S+)\\s*");

  public Result grade(List<String> flags, List<Result> parts) {
    StringBuilder input = new StringBuilder();
    parts.forEach(
        part -> input.append(code(part.verdict())).append(' ').append(part.score()).append('\n'));
    try (ToolRun run = tool.newRun(limits)) {
      RunFacts facts = run.run(flags, Bytes.of(input.toString()));
      String printed = facts.output().head(MAX_ANSWER_BYTES);
      Matcher answer = ANSWER.matcher(printed);
      if (!facts.breaches().isEmpty()
          || facts.exitStatus() != 0
          || !answer.matches()
          || !Tolerance.isNumber(answer.group(2))) {
        throw new JudgeFaultException(
            "the grader "
                + facts
                    .passedLimit(limits)
                    .orElse(
                        "ended with status "
                            + facts.exitStatus()
                            + ", and printed "
                            + Contrast.quote(printed)));
      }
      return new Result(
          answer.group(1).equals("RTE") ? Verdict.RE : Verdict.valueOf(answer.group(1)),
          Double.parseDouble(answer.group(2)));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot run the grader: " + Reasons.of(e), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the grader was interrupted");
    }
  }

  private static String code(Verdict verdict) {
    return switch (verdict) {
      case RE, MLE -> "RTE";
      case OLE -> "WA";
      default -> verdict.name();
    };
  }
}
