package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.classroom.Mark;
import grundy.classroom.MarkRow;
import grundy.classroom.assignment.Adjustment;
import grundy.cli.console.Console;
import grundy.cli.console.ProgressLine;
import grundy.problem.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class BatchProgressTest {
  @Test
  void keptResultsDoNotShortenTheTimeLeft() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream err = new PrintStream(bytes, true, UTF_8);
    Console console =
        new Console(InputStream.nullInputStream(), err, err, Map.of(), Path.of(""), false, false);
    AtomicLong clock = new AtomicLong();
    BatchProgress progress =
        new BatchProgress(new ProgressLine(console), 62, clock::get, Optional::empty);
    clock.set(1_000);
    progress.finished(mark(Verdict.AC, true));
    clock.set(4_000);
    progress.finished(mark(Verdict.WA, false));
    assertThat(bytes.toString(UTF_8)).as("a log gets no line so soon").isEmpty();
    assertThat(progress.text()).isEqualTo("2 of 62 graded, 1 accepted, about 3 min left");
  }

  private static MarkRow mark(Verdict verdict, boolean reused) {
    return new MarkRow(
        null,
        "",
        "",
        List.of(
            new Mark(
                "",
                null,
                "key",
                verdict,
                false,
                null,
                Adjustment.NONE,
                0,
                true,
                0,
                0,
                "",
                "",
                reused,
                null)),
        true);
  }
}
