package grundy.store.history;

import static grundy.store.history.Gradings.NIM;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.view.html.HtmlReport;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

class HistoryTest {
  private static final SourceFile SOURCE = new SourceFile("Solution.java", "class A {}");
  private static final Set<String> KNOWN = Set.of(NIM.id());

  @TempDir Path home;

  @Test
  void aResultComesBackAsItWentInWhateverTheFoldersName() {
    Path odd = home.resolve("what?mode=memory #1 100%");
    GradeResult result = Gradings.of(Verdict.WA);
    try (History history = History.open(odd)) {
      history.record(NIM.judged(), result);
    }
    assertThat(odd.resolve("history.db")).isNotEmptyFile();
    try (History history = History.open(odd)) {
      assertThat(history.find(1).orElseThrow().result()).isEqualTo(result);
      assertThat(history.find(2)).isEmpty();
    }
  }

  @Test
  void onlyOwnWorkAcceptedAtTheProblemsLimitsSolvesIt() {
    SourceFile reference =
        new SourceFile("Copy.java", NIM.referenceSource().replace("  ", "\t").strip());
    Problem ownWithTheSameId = Gradings.OWN_NIM;
    try (History history = History.open(home)) {
      history.record(ownWithTheSameId, Gradings.of(Verdict.AC));
      assertThat(history.standings()).isEmpty();

      history.record(NIM.judged(), Gradings.of(Verdict.WA));
      history.record(NIM.judged(), Gradings.of(Verdict.AC, NIM.judged().limits(), reference));
      history.record(
          NIM.judged(),
          Gradings.of(Verdict.AC, NIM.judged().limits().withCpuMillis(9_000), SOURCE));
      history.record(
          NIM.judged(), Gradings.of(Verdict.AC, NIM.judged().limits().withMemoryMib(999), SOURCE));
      assertThat(history.standings()).isEqualTo(Map.of("nim-game", Standing.TRIED));

      history.record(NIM.judged(), Gradings.of(Verdict.AC));
      history.record(NIM.judged(), Gradings.of(Verdict.WA));
      assertThat(history.standings()).isEqualTo(Map.of("nim-game", Standing.SOLVED));
      assertThat(history.list("nim-game", 1, 2))
          .extracting(HistoryEntry::id)
          .containsExactly(6L, 5L);
      assertThat(history.count("nim-game")).isEqualTo(6);
      assertThat(history.count(null)).isEqualTo(7);
    }
  }

  @Test
  void theDatabaseOfVersionOneOpensAndTakesMore() throws Exception {
    try (InputStream fixture = getClass().getResourceAsStream("version-1.db")) {
      Files.copy(fixture, home.resolve("history.db"));
    }
    try (History history = History.open(home);
        SubmissionQueue backlog = history.openQueue()) {
      assertThat(history.list(null, 0, 9))
          .extracting(HistoryEntry::verdict)
          .containsExactly(null, Verdict.CE, Verdict.WA, Verdict.AC);
      assertThat(history.standings())
          .isEqualTo(Map.of("nim-game", Standing.SOLVED, "misere-nim", Standing.TRIED));
      GradeResult wrong = history.find(2).orElseThrow().result();
      assertThat(wrong.counterexample().expected()).isNotBlank();
      assertThat(new HtmlReport().render(wrong)).contains("Wrong answer");
      assertThat(backlog.take(KNOWN, false).orElseThrow().sources().get(0).text())
          .isEqualTo("class Waiting {}");
      assertThat(history.record(NIM.judged(), Gradings.of(Verdict.AC))).isEqualTo(5);
    }
    try (History history = History.open(home)) {
      assertThat(history.count(null)).isEqualTo(5);
      for (Account other : List.of(new Account("week2", 0), new Account("week2", 1))) {
        assertThat(history.of(other).count(null)).isZero();
        assertThat(history.of(other).find(1)).isEmpty();
      }
    }
  }

  @Test
  void aResultWithMissingAndUnknownFieldsStillOpens() {
    GradeResult result =
        StoredResult.read(
            """
            {"verdict": "WA", "addedLater": {"a": [1]}, "limits": {"cpuMillis": 4000, "memoryMib": 9},
             "cases": [{"name": "a", "verdict": "WA", "transcript": {"input": "1"}, "new": 1}],
             "counterexample": {"input": "1", "picture": {"kind": "HEXAGONS"}}}
            """);
    assertThat(result.sources()).isEmpty();
    assertThat(result.report()).isNull();
    assertThat(result.cases().get(0).transcript().actual()).isEmpty();
    assertThat(result.counterexample().expected()).isEmpty();
    assertThat(result.counterexample().picture()).isNull();
    assertThat(new HtmlReport().render(result)).contains("Wrong answer");
    for (String noResult : List.of("{\"verd", "", "{}", "[]", "null", "{\"verdict\": \"XYZ\"}")) {
      assertThat(StoredResult.read(noResult)).as(noResult).isNull();
    }
  }

  @Test
  void aNewerDatabaseIsLeftAsItIsEvenByOneWhoHadItOpen() throws Exception {
    try (History history = History.open(home)) {
      sql("PRAGMA user_version = " + (Schema.VERSION + 1));
      assertThatThrownBy(() -> history.record(NIM.judged(), Gradings.of(Verdict.AC)))
          .hasMessageContaining("newer Grundy");
    }
    assertRefused("newer Grundy");
  }

  @Test
  void anotherProgramsDatabaseIsLeftAsItIs() throws Exception {
    History.inMemory(home).close();
    sql("CREATE TABLE recipes (name)");
    assertRefused("not a Grundy history");
  }

  @Test
  void aDamagedDatabaseIsLeftAsItIs() throws Exception {
    try (History history = History.open(home)) {
      history.record(NIM.judged(), Gradings.of(Verdict.AC));
    }
    Path file = home.resolve("history.db");
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    assertRefused("is damaged");
    Files.write(file, "Dear diary, this is no database.".getBytes(UTF_8));
    assertRefused("is damaged");

    Arrays.fill(whole, 4096, 8192, (byte) 7);
    Files.write(file, whole);
    assertRefused("is damaged");
    try (History history = History.open(home)) {
      assertThatThrownBy(() -> history.checkUsable(unused -> {}))
          .hasMessageContaining("is damaged");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PRAGMA max_page_count = 1 | is full",
        "PRAGMA query_only = true | is read-only",
        "ALTER TABLE result RENAME TO other | fault in Grundy",
        "INSERT INTO result VALUES (1, 2) | fault in Grundy"
      })
  void otherTroubleIsNotCalledDamage(String trouble, String reason) {
    try (Database database = Database.open(home, home.resolve("history.db"))) {
      if (trouble.contains("max_page_count")) {
        database.number(trouble);
      } else {
        database.write(() -> database.update(trouble));
      }
      String insert = "INSERT INTO result VALUES (1, zeroblob(99999))";
      assertThatThrownBy(() -> database.write(() -> database.update(insert)))
          .hasMessageContaining(reason)
          .hasMessageNotContainingAny("damaged", "move it away");
    }
  }

  @Test
  void aLockIsNotCalledDamage() {
    SQLException busy = new SQLiteException("locked", SQLiteErrorCode.SQLITE_BUSY_SNAPSHOT);
    try (Database database = Database.inMemory(home)) {
      assertThat(database.failure(busy)).hasMessageContaining("is locked by another");
    }
  }

  @Test
  void aLargeHistoryIsCheckedInTurnsUntilDamageIsFound() throws Exception {
    History.open(home).close();
    sql("INSERT INTO result VALUES (0, zeroblob(" + History.ALWAYS_CHECKED_BYTES + "))");
    try (FileChannel file =
        FileChannel.open(home.resolve("history.db"), StandardOpenOption.WRITE)) {
      file.write(ByteBuffer.allocate(8192), file.size() / 2);
    }
    try (History history = History.open(home)) {
      history.record(NIM.judged(), Gradings.of(Verdict.AC));
      history.checkIntactIfDue();
      history.record(NIM.judged(), Gradings.of(Verdict.AC));
      assertThatThrownBy(history::checkIntactIfDue).hasMessageContaining("is damaged");
      assertThatThrownBy(history::checkIntactIfDue).hasMessageContaining("is damaged");
    }
  }

  @Test
  void theBacklogIsBoundedAndGivesEachSubmissionToOneTakerAtATime() {
    try (History history = History.open(home);
        SubmissionQueue one = history.openQueue();
        SubmissionQueue other = history.openQueue()) {
      assertThat(one.add(0, "nim-game", NIM.judged(), List.of(SOURCE), false, 2)).hasValue(1);
      assertThat(other.add(0, "nim-game", NIM.judged(), List.of(SOURCE), false, 2)).hasValue(2);
      assertThat(one.add(0, "nim-game", NIM.judged(), List.of(SOURCE), false, 2)).isEmpty();
      assertThat(one.take(Set.of("another-problem"), false)).isEmpty();

      SubmissionQueue.Claim first = one.take(KNOWN, false).orElseThrow();
      assertThat(other.take(KNOWN, false).orElseThrow().id()).isEqualTo(2);
      assertThat(other.take(KNOWN, false)).isEmpty();
      assertThat(history.find(1).orElseThrow().entry().status()).isEqualTo("running");

      first.close();
      other
          .take(KNOWN, false)
          .orElseThrow()
          .finish(NIM.judged(), Gradings.of(Verdict.AC), 0, "basis");
      first.finish(NIM.judged(), Gradings.of(Verdict.WA), 0, "basis");
      assertThat(history.find(1).orElseThrow().result().verdict()).isEqualTo(Verdict.AC);
      assertThat(one.add(0, "nim-game", NIM.judged(), List.of(SOURCE), false, 2)).hasValue(3);
    }
  }

  private void assertRefused(String reason) throws Exception {
    Path file = home.resolve("history.db");
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(
            () -> {
              try (History history = History.open(home)) {
                history.record(NIM.judged(), Gradings.of(Verdict.AC));
              }
            })
        .isInstanceOf(HistoryException.class)
        .hasMessageContainingAll(file.toString(), reason, "GRUNDY_HOME");
    assertThat(file).hasBinaryContent(before);
  }

  private void sql(String command) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("history.db"));
        Statement statement = connection.createStatement()) {
      statement.execute(command);
    }
  }
}
