package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  @TempDir Path home;

  @Slow
  @Test
  void anExportPassesVerifyAndGivesTheSameMarks() throws IOException {
    String wrong =
        Lab.SUBMISSIONS
            .resolve("problems/nim-game/WA/SixBitsOnly.java")
            .toAbsolutePath()
            .toString();
    Needs.program("python3");

    assertThat(Invocation.run(home, "export", "nim-game", "--out", "new/nim.zip").out())
        .contains("grundy verify ./new/nim.zip")
        .containsPattern("of seed \\d{10,}\\.");

    Invocation verified = Invocation.run(home, "verify", "new/nim.zip");
    assertThat(verified.status()).isZero();
    assertThat(verified.out()).contains("validate.py accepts", "NimGame.java: AC, scores 100");
    for (String problem : List.of("nim-game", "new/nim.zip")) {
      JsonNode result =
          Invocation.run(home, "grade", problem, wrong, "--json", "--no-report").json();
      assertThat(result.get("verdict").asText() + " " + result.get("score")).isEqualTo("WA 40");
    }
  }

  @Slow
  @ParameterizedTest
  @CsvSource({
    "current, statement/problem.en.md, (picture1.png)",
    "kattis, problem_statement/problem.en.tex, '\\$5 for $a_1$ \\& '",
    "domjudge, problem.html, data:image/png"
  })
  void aFolderKeepsItsGroupsAndCheckerInEachSystem(String system, String statement, String holds)
      throws IOException {
    Needs.program("python3");
    Serving.write(
        home,
        "p/grundy.yaml",
        "time_limit: 2.5\ninput: a=0..999 b=0..9\ngroups: [{name: small, points: 20, where: a < 10}, {name: large, points: 30, split: true, needs: [small]}]",
        "p/statement.md",
        "Pay $5 for $a_1$ & more. ![](my pic.png)",
        "p/my pic.png",
        "",
        "p/check.py",
        "import sys\nsys.exit(open(sys.argv[2]).read().lstrip('-') != open(sys.argv[3]).read())",
        "p/Reference.java",
        Serving.printing("-a - b").replace("Main", "Reference"),
        "Partly.java",
        Serving.printing("a % 256 + b"),
        "OnlyLarge.java",
        Serving.printing("a == 2 ? 0 : a + b"));
    for (String each :
        List.of("sample 1", "small/1 2", "large/1 100", "large/2 900", "large/3 200")) {
      String[] words = each.split(" ", -1);
      Serving.write(
          home, "p/" + words[0] + ".in", words[1] + " 0", "p/" + words[0] + ".ans", words[1]);
    }

    Invocation export = Invocation.run(home, "export", "./p", "--out", "out", "--for", system);

    assertThat(home.resolve("out").resolve(statement))
        .as(export.err())
        .content(UTF_8)
        .contains(holds);
    Invocation verify = Invocation.run(home, "verify", "./out");
    assertThat(verify.status()).as(verify.out() + verify.err()).isZero();
    assertThat(verify.out())
        .contains("2.5 s", "group1.py accepts", "Reference.java: AC, scores 50");
    assertThat(
            Invocation.run(home, "grade", "./out", "Partly.java", "--json")
                .json()
                .get("score")
                .asInt())
        .isEqualTo(40);
    assertThat(
            Invocation.run(home, "grade", "./out", "OnlyLarge.java", "--json")
                .json()
                .get("score")
                .asInt())
        .isZero();
  }

  @Slow
  @Test
  void anInteractorTalksInThePackageToo() throws IOException {
    Needs.program("python3");
    Serving.write(
        home,
        "p/1.in",
        "20 22",
        "p/Main.java",
        Serving.printing("a + b"),
        "Wrong.java",
        Serving.printing("a"));
    Serving.write(
        home,
        "p/interactor.py",
        "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nsys.exit(input() != '42')");

    assertThat(Invocation.run(home, "export", "./p", "--out", "p.zip", "--for", "domjudge").out())
        .contains("no statement.md");

    assertThat(Invocation.run(home, "verify", "p.zip").out()).contains("Main.java: AC");
    assertThat(Invocation.run(home, "grade", "p.zip", "Wrong.java").out()).startsWith("WA");
  }

  @Test
  void aPassFailExportHasNoMarksAndNothingIsOverwritten() {
    assertThat(
            Invocation.run(home, "export", "game-of-stones", "--out", "p", "--pass-fail").status())
        .isZero();
    Invocation again = Invocation.run(home, "export", "nim-game", "--out", "p");

    assertThat(again.status()).isEqualTo(2);
    assertThat(again.err()).contains("p already exists");
    assertThat(home.resolve("p/problem.yaml"))
        .content()
        .contains("type: pass-fail", "Game of Stones");
    assertThat(home.resolve("p/data/secret/1-small/test_group.yaml"))
        .content()
        .doesNotContain("max_score");
    assertThat(home.resolve("p/statement/problem.en.md"))
        .content(UTF_8)
        .contains("## Limits", "{{nextsample}}")
        .doesNotContain("## Marks", "## Sample input");
  }
}
