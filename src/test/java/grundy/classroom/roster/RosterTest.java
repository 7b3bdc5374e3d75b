package grundy.classroom.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.match.ProblemNames;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.testing.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterTest {
  private static final ProblemNames NAMES =
      new ProblemNames(List.of(Catalog.find("nim-game"), Catalog.find("misere-nim")), List.of());

  @TempDir Path folder;
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** A program of its own, whose class is named as its file was before any renaming. */
  private static byte[] program(String path) {
    String name = path.replaceAll(".*[/_]|(-\\d+)?\\.java$", "");
    return ("class " + name + " { public static void main(String[] a) {} } // " + path.hashCode())
        .getBytes(UTF_8);
  }

  private void add(String... paths) {
    for (String path : paths) {
      files.put(path, path.endsWith(".java") ? program(path) : new byte[0]);
    }
  }

  private void text(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }

  /** The same from a folder as from a ZIP, and with wrapping folders as without. */
  private List<String> roster() throws IOException {
    Zips plain = new Zips();
    Zips wrapped = new Zips().with("__MACOSX/hw/._x", "").with(".DS_Store", "");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      plain.with(file.getKey(), file.getValue());
      wrapped.with("2027/hw 1/" + file.getKey(), file.getValue());
      Path path = folder.resolve("class").resolve(file.getKey());
      Files.createDirectories(file.getKey().endsWith("/") ? path : path.getParent());
      if (!file.getKey().endsWith("/")) {
        Files.write(path, file.getValue());
      }
    }
    List<String> found = describe(folder.resolve("class"));
    assertThat(describe(plain.write(folder.resolve("plain.zip")))).isEqualTo(found);
    assertThat(describe(wrapped.write(folder.resolve("wrapped.zip")))).isEqualTo(found);
    return found;
  }

  private static List<String> describe(Path path) {
    try (Download download =
        Download.open(path, "class", unused -> false, NAMES::isProblem, Encoding.DETECT)) {
      return download.people().stream().map(RosterTest::describe).toList();
    }
  }

  private static String describe(Person person) {
    String who =
        person.student().name()
            + (person.student().id().isEmpty() ? "" : " #" + person.student().id())
            + (person.student().late() ? " late" : "");
    try {
      HandIn handIn = person.read();
      return who + " " + handIn.files().keySet() + String.join("", handIn.notes());
    } catch (UnusableInputException e) {
      return who + ": " + e.getMessage();
    }
  }

  @Test
  void aFileOrAFolderForEachPerson() throws IOException {
    add("ann.java", "ann.pdf", "Bob.JAVA", "cy/Solution.java", "cy/util/Heap.java", "cy/notes.md");
    add("ann.class", "cy/.idea/X.java", "dee/Solution.class", "eve/", "Émile.java", "flo.rar");
    text("gus.java.txt", "public class Solution {}");
    text("README.txt", "Graded for the class of 2027.");
    assertThat(roster())
        .containsExactly(
            "ann [ann.java]",
            "ann.pdf: there is no .java file, only ann.pdf",
            "Bob [Bob.JAVA]",
            "cy [Solution.java, util/Heap.java]",
            "dee: there is no .java file, only compiled .class files",
            "Émile [Émile.java]",
            "eve: there is no file in it",
            "flo: there is no .java file, only flo.rar; only a ZIP is opened, and not one inside"
                + " another, so unpack it",
            "gus [gus.java.txt]",
            "README: there is no .java file, only README.txt");
  }

  @Test
  void moodleInFoldersAndFlat() throws IOException {
    add(
        "Ann Lee_11_assignsubmission_file_/Solution.java",
        "Ann Lee_11_assignsubmission_file_/Heap.java",
        "Ann Lee_12_assignsubmission_file/Solution.java",
        "Bo Ng_13_assignsubmission_file_my_Nim.java",
        "Bo Ng_13_assignsubmission_file_Heap.java",
        "Bo Ng_13_assignsubmission_onlinetext_onlinetext.html",
        "Cy O'Hara_14_assignsubmission_onlinetext_/onlinetext.html");
    assertThat(roster())
        .containsExactly(
            "Ann Lee #11 [Heap.java, Solution.java]",
            "Ann Lee #12 [Solution.java]",
            "Bo Ng #13 [Heap.java, my_Nim.java]Left out: the online text is text typed into a"
                + " page, not an uploaded file.",
            "Cy O'Hara #14: the online text is text typed into a page, not an uploaded file");
  }

  @Test
  void canvas() throws IOException {
    add(
        "leeann_11_901_Solution.java",
        "leeann_11_902_Heap.java",
        "leeann_LATE_12_903_my_1_2_Nim.java",
        "ngbo_13_99_Solution.java",
        "ngbo_13_905_Solution-1.java",
        "anon_x9Kq2_906_Solution.java",
        "anon_LATE_77abc_907_Solution.java",
        "_15_908_Solution.java",
        "ohara_LATE_16_text.html",
        "park_17_link.html",
        "quinn_18_909_Solution.class",
        "._ngbo_19_910_Solution.java");
    assertThat(roster())
        .containsExactly(
            "15 #15 [Solution.java]",
            "anon #77abc late [Solution.java]",
            "anon #x9Kq2 [Solution.java]",
            "leeann #11 [Heap.java, Solution.java]",
            "leeann #12 late [my_1_2_Nim.java]",
            "ngbo #13 [Solution-1.java, earlier upload/Solution.java]",
            "ohara #16 late: the entry is text typed into a page, not an uploaded file",
            "park #17: the entry is a web address, not an uploaded file",
            "quinn #18: there is no .java file, only compiled .class files");
  }

  @Test
  void teamsGroupsAndQuizzes() throws IOException {
    add(
        "Default group_assignsubmission_file_A.java",
        "Default group_assignsubmission_file_B.java",
        "team_1_501_9001_A.java",
        "team_1_501_9002_B.java",
        "team_2_502_9003_A.java",
        "team_3_LATE_503_9004_A.java",
        "team_4_504_text.html",
        "lee_505_9005_20270001_A.java",
        "lee_505_9006_2_B.java",
        "ng_bo506_question_71_9007_A.java",
        "ng_bo506_question_72_9008_A.java",
        "park_507_9009_Nim.v2.java",
        "park_507_9010_Nim-1.v2.java",
        "quinn_508_9011_task-1.java",
        "quinn_508_9012_task-2.java");
    assertThat(roster())
        .containsExactly(
            "Default group [A.java, B.java]",
            "lee #505 [20270001_A.java, 2_B.java]",
            "ng_bo #506 [question 71/A.java, question 72/A.java]",
            "park #507 [Nim-1.v2.java, earlier upload/Nim.v2.java]",
            "quinn #508 [task-1.java, task-2.java]",
            "team_1 #501 [A.java, B.java]",
            "team_2 #502 [A.java]",
            "team_3 #503 late [A.java]",
            "team_4 #504: the entry is text typed into a page, not an uploaded file");
  }

  @Test
  void blackboard() throws IOException {
    add(
        "Week_2_a_lee_attempt_2026-03-02-10-15-00_A.java",
        "Week_2_a_lee_attempt_2026-03-02-11-00-00_A.java",
        "Week_2_b_lee_attempt_2026-03-02-10-15-00_A.java",
        "Week_2_b_lee_attempt_2026-03-02-10-15-00_B.java",
        "Week_2_cy_attempt_2026-03-02-10-15-00.txt");
    text("Week_2_b_lee_attempt_2026-03-02-10-15-00.txt", "Name: Bo Lee (b_lee)\r\nAssignment: 2");
    assertThat(roster())
        .containsExactly(
            "a_lee #a_lee [A.java, earlier upload 2026-03-02-10-15-00/A.java]",
            "Bo Lee #b_lee [A.java, B.java]",
            "cy #cy: there is no file in it");
  }

  @Test
  void problemsAreNotTakenForPeople() throws IOException {
    add("ann/q1/Solution.java", "ann/q2/Solution.java");
    assertThat(roster()).containsExactly("ann [q1/Solution.java, q2/Solution.java]");
    assertThatThrownBy(() -> describe(folder.resolve("class/ann")))
        .hasMessageContaining("named after problems");
  }

  @Test
  void oneCanvasPersonWithTwoProgramsIsNotSplit() throws IOException {
    add("lee_505_9005_NimGame.java", "lee_505_9006_MisereNim.java");
    assertThat(roster()).containsExactly("lee #505 [MisereNim.java, NimGame.java]");
  }

  @Test
  void numbersInNamesSortByValue() throws IOException {
    add("Bob 10.java", "Bob 9.java");
    assertThat(roster()).containsExactly("Bob 9 [Bob 9.java]", "Bob 10 [Bob 10.java]");
  }

  @Test
  void numberedNamesAreNotTakenForOnePersonOfCanvas() throws IOException {
    add("hw_2027_1_ann.java", "hw_2027_2_bob.java");
    assertThat(roster())
        .containsExactly(
            "hw_2027_1_ann [hw_2027_1_ann.java]", "hw_2027_2_bob [hw_2027_2_bob.java]");
    add("hw_1_2_cy.java", "hw_1_2_dee.java");
    assertThat(roster()).contains("hw_1_2_cy [hw_1_2_cy.java]", "hw_1_2_dee [hw_1_2_dee.java]");
  }

  @Test
  void twoDownloadsSideBySide() throws IOException {
    add("a/ann_1_1_A.java", "a/bob_2_2_A.java", "b/cy_3_3_A.java", "b/dee_4_4_A.java");
    assertThat(roster())
        .containsExactly("ann #1 [A.java]", "bob #2 [A.java]", "cy #3 [A.java]", "dee #4 [A.java]");
  }

  @Test
  void aClassOfOneIsNotTakenForAWrappingFolder() throws IOException {
    text("ann/Main.java", "class Main { public static void main(String[] a) { new Heap(); } }");
    text("ann/Heap.java", "class Heap {}");
    assertThat(roster()).containsExactly("ann [Heap.java, Main.java]");
  }

  @Test
  void aWrappingFolderIsNotTakenForAClassOfOne() throws IOException {
    text("hw/Ann.java", "class Ann { static String nimGame(int[] piles) { return null; } }");
    text("hw/Bob.java", "class Bob { static String nimGame(int[] piles) { return \"\"; } }");
    add("grades.csv");
    assertThat(roster())
        .containsExactly(
            "Ann [Ann.java]", "Bob [Bob.java]", "grades: there is no .java file, only grades.csv");
  }

  @Test
  void aPersonsOwnZip() throws IOException {
    byte[] project =
        new Zips()
            .with("nim/src/Main.java", program("Main.java"))
            .with("nim/bin/Main.java", program("Main.java"))
            .with("nim/.mvn/Wrapper.java", "class Wrapper {}")
            .with("__MACOSX/nim/src/._Main.java", "")
            .with("nim/pom.xml", "")
            .bytes();
    files.put("ann_1_1_nim.zip", project);
    files.put("bob_2_2_nim.zip", project);
    text("bob_2_3_Main.java", "class Main {}");
    files.put("cy_3_4_nim.zip", new Zips().with("../Main.java", "class Main {}").bytes());
    text("dee_4_5_nim.zip", "not a ZIP");
    files.put("all.zip", new Zips().with("x_1_1_A.java", "a").with("y_2_2_A.java", "b").bytes());
    files.put("eve.zip", new Zips().with("Big.java", new byte[2 << 20]).bytes());
    List<String> found = roster();
    assertThat(found).hasSize(6);
    assertThat(found.get(0)).startsWith("all: all.zip is a whole class's download");
    assertThat(found.get(1)).isEqualTo("ann #1 [nim/bin/Main.java, nim/src/Main.java]");
    assertThat(found.get(2)).startsWith("bob #2 [Main.java, nim.zip/nim/bin/Main.java");
    assertThat(found.get(3)).startsWith("cy #3: nim.zip holds '../Main.java', which would escape");
    assertThat(found.get(4)).startsWith("dee #4: nim.zip is damaged");
    assertThat(found.get(5)).startsWith("eve: Big.java is over 1 MiB");
  }

  @Test
  void aLoneZipOfSeveralPeopleIsNotOnePersons() throws IOException {
    files.put(
        "hw.zip",
        new Zips()
            .with("hw/Ann.java", program("Ann.java"))
            .with("hw/Bob.java", program("Bob.java"))
            .bytes());
    assertThat(roster()).containsExactly("Ann [Ann.java]", "Bob [Bob.java]");
    files.put("hw.zip", new Zips().with("x_1_1_A.java", "a").with("y_2_2_A.java", "b").bytes());
    assertThat(roster()).containsExactly("x #1 [A.java]", "y #2 [A.java]");
    files.put(
        "hw.zip", new Zips().with("a.java", program("Main.java")).with("report.pdf", "").bytes());
    assertThat(roster()).containsExactly("hw [a.java]");
  }

  @Test
  void linksAreNotFollowed() throws IOException {
    Path outside = Files.write(folder.resolve("Outside.java"), program("Outside.java"));
    Path root = Files.createDirectories(folder.resolve("class/bob")).getParent();
    Files.createSymbolicLink(root.resolve("ann.java"), outside);
    Files.createSymbolicLink(root.resolve("bob/Solution.java"), outside);
    Files.createSymbolicLink(root.resolve("cy"), folder);
    assertThat(describe(root)).hasSize(3).allMatch(row -> row.contains("is a link"));
    Zips zip = new Zips().link("ann.java", "bob.java").with("bob.java", program("bob.java"));
    assertThat(describe(zip.write(folder.resolve("a.zip"))).get(0)).contains("is a link");
  }

  @Test
  void whatHoldsNoSubmissionsIsRefused() throws IOException {
    Files.writeString(folder.resolve(".DS_Store"), "text");
    assertThatThrownBy(() -> describe(folder)).hasMessageContaining("holds no submissions");
    assertThatThrownBy(() -> describe(folder.resolve("x"))).hasMessageContaining("does not exist");
    assertThatThrownBy(() -> describe(folder.resolve(".DS_Store")))
        .hasMessageContaining("neither a folder nor a ZIP");
  }

  @Test
  void foldersNamedLikeSectionsHoldPeople() throws IOException {
    add("Section A/ann/Main.java", "Section A/bob/Main.java", "tue 10am/cy/Main.java");
    add("dee/one/Main.java", "dee/two/Main.java");
    assertThat(roster())
        .containsExactly(
            "ann [Main.java]",
            "bob [Main.java]",
            "cy [Main.java]",
            "dee [one/Main.java, two/Main.java]");
  }

  @Test
  void foldersOfFilesNamedForTheirAuthorsHoldPeople() throws IOException {
    for (String path : List.of("red/ann", "red/bob", "blue/cy", "blue/dee")) {
      files.put(path + ".java", program("Solution.java"));
    }
    assertThat(roster())
        .containsExactly("ann [ann.java]", "bob [bob.java]", "cy [cy.java]", "dee [dee.java]");
  }

  @Test
  void foldersOfDraftsArePeople() throws IOException {
    for (String path : List.of("ann/try1", "ann/final", "bob/slow", "bob/fast")) {
      files.put(path + ".java", program("Solution.java"));
    }
    assertThat(roster())
        .containsExactly("ann [final.java, try1.java]", "bob [fast.java, slow.java]");
  }

  @Test
  void brightspacesLastAttemptCounts() throws IOException {
    add(
        "index.html",
        "101-77 - Ann Lee - Dec 31, 2026 1159 PM/A.java",
        "101-77 - Ann Lee - Jan 5, 2027 1215 AM/B.java",
        "101-77 - Ann Lee - Jan 5, 2027 915 AM/C.java",
        "102-77 - Bob - Ray - 5 January 2027 2130 - D.java",
        "103-77 - Cy - 5 févr. 2027 2130/E.java");
    assertThat(roster())
        .containsExactly(
            "Ann Lee #101 [C.java, earlier upload 2026-12-31-23-59/A.java, earlier upload 2027-01-05-00-15/B.java]",
            "Bob - Ray #102 [D.java]",
            "Cy #103 [5 févr. 2027 2130/E.java]");
  }

  @Test
  void canvassQuizNamesAndItsTestStudent() throws IOException {
    add(
        "4712_question_12_90211_Sum.java",
        "leeann_4711_90210_question_1_2_Sum.java",
        "studenttest_4799_90212_Sum.java",
        "student_test4799_question_12_90213_Sum.java");
    assertThat(roster())
        .containsExactly(
            "4712 #4712 [question 12/Sum.java]", "leeann #4711 [question_1_2_Sum.java]");
  }
}
