package grundy.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Late;
import grundy.cli.Invocation;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssignmentTest {
  @TempDir private Path folder;

  private Assignment read(String yaml) throws IOException {
    Path file = Files.writeString(folder.resolve("week2.yaml"), yaml);
    return Assignment.read(file, "course/week2.yaml", Encoding.DETECT);
  }

  @Test
  void readsEveryKey() throws IOException {
    Assignment week =
        read(
            """
            \uFEFFtitle: Week 2
            seed: 4711
            opens: 2027-01-08T09:00+01:00
            closes: 2027-01-15 23:59 +01:00
            hide_cases: false
            problems:
              - Nim Game
              - {problem: misere-nim, points: 20.50}
              - {problem: ./sum, points: 30}
            """);
    assertThat(week)
        .isEqualTo(
            new Assignment(
                Assignment.Label.NONE,
                "Week 2",
                4711,
                true,
                Instant.parse("2027-01-08T08:00:00Z"),
                Instant.parse("2027-01-15T22:59:00Z"),
                Late.NONE,
                false,
                false,
                List.of(
                    entry("nim-game", "100", 7),
                    entry("misere-nim", "20.5", 8),
                    entry("./course/sum", "30", 9))));
    assertThat(week.maxTotal()).hasToString("150.5");
    assertThat(read("problems: [nim-game]"))
        .isEqualTo(
            new Assignment(
                Assignment.Label.NONE,
                "week2",
                1,
                false,
                null,
                null,
                Late.NONE,
                true,
                false,
                List.of(entry("nim-game", "100", 1))));
  }

  private static Assignment.Entry entry(String problem, String points, int line) {
    return new Assignment.Entry(problem, new BigDecimal(points), "course/week2.yaml, line " + line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "title: x|week2.yaml: list 1 to 50 problems",
        "title: x;hide-cases: no|line 2: unknown key hide-cases",
        "title: x;title: y|line 2: title is given twice",
        "title: x;seed: random|line 2: seed takes a whole number",
        "title: x;closes: 2027-01-15T23:59|line 2: write a time with its offset",
        "opens: 2027-01-15T00:00Z;closes: 2027-01-14T00:00Z|line 2: closes must come after",
        "closes: 2027-01-15T00:00Z;late: 10%|line 2: late needs closes, and both its keys",
        "problems:;- nim-game;- nim-gaem|line 3: unknown problem",
        "problems:;- nim-game;- Nim Game|line 3: an earlier problem has the name",
        "problems:;- {problem: nim-game, points: -1}|line 2: points takes a number",
        "problems:;- {problem: nim-game, points: 2,5}|line 2: unknown key 5",
        "problems:;- {points: 2}|line 2: name the problem",
        "title: x;seed: a: b|line 2: this is not valid YAML"
      })
  void anErrorNamesItsLine(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')).resolve(Catalog::find))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aProblemWhoseLowerScoreIsBetterIsRefused(@TempDir Path own) throws IOException {
    Path secret = Files.createDirectories(own.resolve("least/data/secret"));
    Files.writeString(
        own.resolve("least/problem.yaml"), "type: scoring\ngrading: {objective: min}\n");
    Files.writeString(own.resolve("least/.timelimit"), "1");
    Files.writeString(secret.resolve("1.in"), "1\n");
    Files.writeString(secret.resolve("1.ans"), "1\n");
    Files.writeString(own.resolve("week.yaml"), "problems: [./least]\n");
    Invocation batch =
        Invocation.run(own, "batch", "week.yaml", "least", "--out", "marks", "--sandbox", "off");
    assertThat(batch.err()).contains("week.yaml", "a lower score is better");
    assertThat(batch.status()).isEqualTo(2);
  }
}
