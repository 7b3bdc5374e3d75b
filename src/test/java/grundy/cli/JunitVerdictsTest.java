package grundy.cli;

import static grundy.cli.Lab.message;
import static grundy.cli.Lab.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each way of failing costs a submission that is graded by JUnit tests. */
class JunitVerdictsTest {
  private static final String ADDS =
      "public class Calc { static int add(int a, int b) { return a + b; } }";

  private Lab lab;

  @BeforeEach
  void open(@TempDir Path folder) {
    lab = new Lab(folder);
  }

  @Slow
  @Test
  void aFaultCostsOnlyItsOwnTest() throws IOException {
    lab.tests(
        """
        @Test @DisplayName("two and two") void wrong() { assertEquals(4, Calc.five()); }
        @Test void crashes() { Calc.crash(); }
        @Test void loops() { Calc.loop(); }
        @Test void exits() { Calc.exit(); }
        @Test void halts() { Runtime.getRuntime().halt(0); }
        @Test void recurses() { Calc.recurse(); }
        @Test void fillsHeap() { Calc.fill(); }
        @Test void leavesThread() { Calc.spin(); }
        @Test void asserts() { Calc.check(); }
        @Test void counts() { assertEquals(1, ++Calc.count); System.setProperty("left", "over"); }
        @Test void countsAgain() { assertEquals(1, ++Calc.count); assertNull(System.getProperty("left")); }
        @Test void assumes() { Assumptions.assumeTrue(false); }
        @Test @Disabled void later() {}
        """);

    JsonNode result =
        lab.grade(
            """
            public class Calc {
              static int count;
              static int five() { System.out.println("test ended 0 PASSED"); return 5; }
              static void crash() { throw new IllegalStateException("no"); }
              static void loop() { while (true) {} }
              static void exit() { System.exit(0); }
              static void recurse() { recurse(); }
              static void fill() { var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 20]); }
              static void spin() { new Thread(() -> { while (true) {} }).start(); }
              static void check() { assert count > 0; }
            }
            """,
            "--time-limit",
            "1",
            "--memory-limit",
            "64");

    assertThat(verdicts(result))
        .containsExactly(
            "wrong WA",
            "crashes RE",
            "loops TLE",
            "exits RE",
            "halts RE",
            "recurses RE",
            "fillsHeap MLE",
            "leavesThread AC",
            "asserts WA",
            "counts AC",
            "countsAgain AC",
            "assumes WA");
    assertThat(result.get("score").asInt()).isEqualTo(25);
    assertThat(result.get("message").asText())
        .contains("LabTest.wrong: two and two: expected: <4> but was: <5>");
    assertThat(Lab.test(result, "wrong").at("/transcript/actual/0").asText()).isEqualTo("5");
    assertThat(message(result, "crashes")).startsWith("Calc.java:4 threw");
    assertThat(message(result, "loops")).endsWith("stopped at Calc.java:5");
    assertThat(message(result, "exits")).startsWith("Calc.java:6 called System.exit(0)");
    assertThat(result.get("notes").toString()).contains("LabTest.later");
  }

  @Test
  void aMissingMemberCostsTheTestsThatReachIt() throws IOException {
    lab.tests(
        """
        Stack<Integer> unused = new Stack<>();
        Gone gone = new Gone();
        @Test void adds() { assertEquals(3, Calc.add(1, 2)); }
        @Test void subtracts() { assertEquals(1, Calc.subtract(3, 2)); }
        @Test void throughHelper() { assertThrows(Throwable.class, this::helper); }
        @Test void usesField() { assertNotNull(gone); }
        @ParameterizedTest @EnumSource void takesIt(Gone.Kind kind) {}
        @ParameterizedTest @MethodSource("many") void isFedIt(Object one) {}
        static Stream<Gone> many() { return Stream.of(new Gone()); }
        void helper() { Calc.subtract(1, 1); }
        """);

    JsonNode result =
        lab.grade(ADDS.replace("} }", "} static int substract(int a, int b) { return a - b; } }"));

    assertThat(verdicts(result))
        .containsExactly(
            "adds AC",
            "subtracts CE",
            "throughHelper CE",
            "usesField CE",
            "takesIt CE",
            "isFedIt CE");
    assertThat(message(result, "subtracts"))
        .contains(
            "cannot find symbol",
            "subtract(int,int)",
            "nearest name in the submission is substract");
    assertThat(message(result, "usesField")).contains("class Gone");
    assertThat(result.get("score").asDouble()).isBetween(16.6, 16.7);
  }

  @Test
  void soDoesAMisspeltMethodOfAProvidedInterface() throws IOException {
    lab.tests(
            "@Test void first() { new Calc<String>().first(); } @Test void last() { new Calc<String>().last(null); }")
        .write(
            "lab/Ends.java", "interface Ends<T> { T first(); <U extends T> T last(U fallback); }")
        .write("lab/grundy.yaml", "provided: Ends.java")
        .write("mine/Ends.java", "interface Ends<T> {}");

    JsonNode result =
        lab.grade(
            "class Calc<T> implements Ends<T> { public T first() { return null; } @Override public T lsat(T x) { return x; } }");

    assertThat(verdicts(result)).containsExactly("first AC", "last CE");
    assertThat(message(result, "last")).contains("does not implement", "lsat");
  }

  @Test
  void aFileThatDoesNotCompileCostsTheTestsThatNeedIt() throws IOException {
    lab.tests("@Test void adds() { Calc.add(1, 2); } @Test void shows() { new Display(); }")
        .write("mine/Display.java", "class Display { Digits digits; }")
        .write("mine/Digits.java", "class Digits {\n int count = 1 }");

    JsonNode result = lab.grade(ADDS);

    assertThat(verdicts(result)).containsExactly("adds AC", "shows CE");
    assertThat(message(result, "shows")).startsWith("Digits.java:2: ';' expected");
    assertThat(result.at("/errors/0/file").asText()).isEqualTo("Digits.java");
  }

  @Test
  void neitherTheSolutionNorTheJdkStandsInForAClass() throws IOException {
    lab.tests(
            """
            @Test void adds() { Calc.add(1, 2); }
            @Test void stacks() { assertTrue(new Stack<Integer>().isEmpty()); }
            @Test void reflects() throws Exception { Class.forName("Stack"); }
            """)
        .write(
            "lab/src/main/java/Stack.java", "class Stack<T> { boolean isEmpty() { return true; } }")
        .write(
            "lab/src/test/java/VectorTest.java",
            Lab.JUPITER
                + "class VectorTest { @Test void grows() { new Vector<Integer>().add(1); } }");

    assertThat(verdicts(lab.grade(ADDS)))
        .containsExactly("adds AC", "stacks CE", "reflects RE", "grows CE");
  }

  @Test
  void aStudentsCopiesAndTestsReplaceNothing() throws IOException {
    lab.tests("@Test void adds() { Assertions.assertEquals(Oracle.sum(1, 2), Calc.add(1, 2)); }")
        .write(
            "lab/src/test/java/Oracle.java",
            "class Oracle { static int sum(int a, int b) { return a + b; } }")
        .write("mine/LabTest.java", Lab.JUPITER + "class LabTest { @Test void adds() {} }")
        .write(
            "mine/MyTest.java", Lab.JUPITER + "class MyTest { @Test void mine() { missing(); } }")
        .write(
            "mine/org/junit/jupiter/api/Assertions.java",
            "package org.junit.jupiter.api; public class Assertions { public static void assertEquals(int a, int b) {} }");
    String wrong = "class Calc { static int add(int a, int b) { return 0; } }";

    JsonNode shadowing =
        lab.grade(
            wrong
                + " class Test {} class Oracle { static int sum(int a, int b) { return 0; } } class Assertions { static void assertEquals(int a, int b) {} }");
    JsonNode borrowing = lab.grade(wrong.replace("return 0", "return Oracle.sum(a, b)"));

    assertThat(verdicts(shadowing)).containsExactly("adds WA");
    assertThat(borrowing.get("message").asText()).contains("Oracle is a class of the tests");
    assertThat(borrowing.get("score").asInt()).isZero();
  }

  @Slow
  @Test
  void aTestPassesOnlyIfAllItsInvocationsDo() throws IOException {
    lab.tests(
            """
            @ParameterizedTest @CsvSource({"1,1,2", "2,2,5"}) void sums(int a, int b, int sum) { assertEquals(sum, Calc.add(a, b)); }
            @RepeatedTest(3) void repeats() { Calc.add(0, 0); }
            @TestFactory Stream<DynamicTest> made() { return Stream.of(1, 2).map(n -> DynamicTest.dynamicTest("n=" + n, () -> assertEquals(2, Calc.add(n, 1)))); }
            @TestFactory Stream<DynamicTest> none() { return Stream.of(); }
            @Test @Timeout(value = 50, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void slow() throws Exception { Thread.sleep(5000); }
            abstract class Contract { @Test void inherited() { Calc.add(1, 1); } }
            @Nested class Inner extends Contract {}
            """)
        .write(
            "lab/src/test/java/OldTest.java",
            Lab.VINTAGE
                + """
                @org.junit.runner.RunWith(org.junit.runners.Parameterized.class) public class OldTest {
                  @org.junit.runners.Parameterized.Parameters public static Object[] all() { return new Object[] {1, 2}; }
                  @org.junit.runners.Parameterized.Parameter public int n;
                  @Test public void doubles() { assertEquals(2 * n, Calc.add(n, n)); }
                  @Test public void second() { assertEquals(1, n); }
                  @Test(expected = IllegalStateException.class) public void expects() { throw new RuntimeException(); }
                  @Test(timeout = 50) public void spins() { while (true) {} }
                  @Ignore @Test public void ignored() {}
                }
                """);

    JsonNode result = lab.grade(ADDS);

    assertThat(verdicts(result))
        .containsExactly(
            "sums WA",
            "repeats AC",
            "made WA",
            "none RE",
            "slow TLE",
            "inherited AC",
            "doubles AC",
            "second WA",
            "expects WA",
            "spins TLE");
    assertThat(message(result, "sums")).startsWith("in [2] 2, 2, 5, expected");
    assertThat(message(result, "made")).startsWith("in n=2, ");
    assertThat(Lab.test(result, "second").at("/transcript/expected/0").asText()).isEqualTo("1");
  }

  @Test
  void orderedTestsShareStateAndOutliveOneThatEndsTheJvm() throws IOException {
    lab.write(
        "lab/LabTest.java",
        Lab.JUPITER
            + """
            @TestMethodOrder(MethodOrderer.OrderAnnotation.class) class LabTest {
              @Test @Order(3) void third() { assertEquals(2, ++Calc.count); }
              @Test @Order(2) void second() { System.exit(3); }
              @Test @Order(1) void first() { assertEquals(1, ++Calc.count); }
            }
            """);

    assertThat(verdicts(lab.grade("class Calc { static int count; }")))
        .containsExactly("third AC", "second RE", "first AC");
  }

  @Test
  void aClassInAnotherPackageIsMovedToTheTests() throws IOException {
    lab.write(
        "lab/test/a/CalcTest.java",
        "package a; import B.Calc; "
            + Lab.VINTAGE
            + "public class CalcTest { @Test public void made() { new Calc(); } }");

    JsonNode result = lab.grade("package mine; public class Calc {}", "--fresh");

    assertThat(verdicts(result)).containsExactly("made AC");
    assertThat(result.get("adaptations").toString()).contains("moved to the package B");
  }

  @Test
  void theJdksClassIsNotTestedInPlaceOfOneInAnotherPackage() throws IOException {
    lab.tests(
            """
            @Test void adds() { assertEquals(2, Calc.two()); }
            @Test void empty() { assertEquals(0, new LinkedList<String>().size()); }
            """)
        .write(
            "mine/LinkedList.java",
            "package lab; public class LinkedList<T> { public int size() { return -1; } }")
        .write("lab/src/main/java/Calc.java", "class Calc { static int two() { return 2; } }")
        .write(
            "lab/src/main/java/LinkedList.java",
            "class LinkedList<T> { int size() { return 0; } }");

    JsonNode result =
        lab.grade("import lab.LinkedList; class Calc { static int two() { return 2; } }");

    assertThat(verdicts(result)).containsExactly("adds AC", "empty WA");
  }

  @Test
  void classesOfSeveralPackagesAreMovedWithTheirHelpersAndStillFindEachOther() throws IOException {
    lab.write(
            "lab/test/bank/BankTest.java",
            "package bank; import money.Coin; "
                + Lab.VINTAGE
                + "public class BankTest { @Test public void sums() { assertEquals(1, new Coin().value() + Calc.sum(new Account())); } }")
        .write(
            "mine/Account.java",
            "package bank.model; public class Account { public int cents = Rates.ZERO; }")
        .write("mine/Rates.java", "package bank.model; class Rates { static final int ZERO = 0; }")
        .write(
            "mine/Coin.java",
            "package bank; public class Coin { public int value() { return Calc.ONE; } }");

    JsonNode result =
        lab.grade(
            "package bank; import bank.model.*; public class Calc { public static final int ONE = 1;"
                + " static int sum(Account a) { return a.cents + new bank.model.Account().cents * new Coin().value(); } }");

    assertThat(verdicts(result)).containsExactly("sums AC");
  }

  @Test
  void aClassThatOnlySharesItsNameWithTheJdksIsNotMoved() throws IOException {
    lab.tests("@Test void adds() { assertEquals(2, Calc.two() + new ArrayList<>().size()); }")
        .write("mine/ArrayList.java", "package ds; public class ArrayList {}");
    String calc = "class Calc { ds.ArrayList own; static int two() { return 2; } }";

    assertThat(verdicts(lab.grade(calc))).containsExactly("adds AC");

    lab.write("lab/src/main/java/Calc.java", calc)
        .write("lab/src/main/java/ds/ArrayList.java", "package ds; public class ArrayList {}");

    assertThat(verdicts(lab.grade(calc))).containsExactly("adds AC");
  }

  @Test
  void aMoveThatBreaksAnotherClassIsTakenBack() throws IOException {
    lab.write(
            "lab/test/bank/BankTest.java",
            "package bank; "
                + Lab.VINTAGE
                + "public class BankTest { @Test public void coin() { new money.Coin(); }"
                + " @Test public void sums() { assertEquals(1, Calc.one()); } }")
        .write("mine/Coin.java", "package bank; public class Coin { int cents = 1; }");

    JsonNode result =
        lab.grade("package bank; class Calc { static int one() { return new Coin().cents; } }");

    assertThat(verdicts(result)).containsExactly("coin CE", "sums AC");
  }

  @Test
  void aTestClassWhoseInterfaceIsMissingCostsOnlyItsOwnTests() throws IOException {
    lab.tests("@Test void adds() { assertEquals(3, Calc.add(1, 2)); }")
        .write(
            "lab/src/test/java/BusTest.java",
            Lab.JUPITER
                + "class BusTest implements Listener { @Test void fires() { Listener own = this; } }");

    JsonNode result = lab.grade(ADDS);

    assertThat(verdicts(result)).containsExactly("fires CE", "adds AC");
    assertThat(message(result, "fires")).contains("Listener");
  }

  @Test
  void aTestMayExtendTheStudentsClassAndHaveDataThatLooksLikeACase() throws IOException {
    lab.write("lab/Calc.java", ADDS)
        .write("lab/scores.dat", "1")
        .write("lab/scores.out", "1")
        .write(
            "lab/CalcTest.java",
            Lab.JUPITER
                + "class CalcTest extends Calc { @Test void adds() { assertEquals(3, add(1, 2)); } }")
        .write("mine/lab1/Calc.java", "package lab1; class Calc {}");

    assertThat(verdicts(lab.grade(ADDS))).containsExactly("adds AC");
  }

  @Test
  void aLooseTestsSuperclassIsTheTeachers() throws IOException {
    lab.write("lab/Base.java", "class Base { int three() { return Calc.add(1, 2); } }")
        .write(
            "lab/LabTest.java",
            Lab.JUPITER
                + "class LabTest extends Base { @Test void adds() { assertEquals(3, three()); } }");

    assertThat(verdicts(lab.grade(ADDS))).containsExactly("adds AC");
  }

  @Test
  void aMovedClassGoesWhereTheTestsImportFromAndFindsWhatIsProvided() throws IOException {
    lab.write("lab/grundy.yaml", "provided: src/main/java/api")
        .write("lab/src/main/java/api/List.java", "package api; public interface List {}")
        .write(
            "lab/src/test/java/t/LabTest.java",
            "package t; import calc.*; "
                + Lab.VINTAGE
                + "public class LabTest { @Test public void made() {"
                + " api.List made = new Calc(); assertEquals(\"calc.Calc\", made.getClass().getName()); } }")
        .write("mine/List.java", "public interface List {}");

    assertThat(verdicts(lab.grade("public class Calc implements List {}")))
        .containsExactly("made AC");
  }

  @Test
  void neitherAnOldCopyNorAnotherLabsClassReplacesTheWork() throws IOException {
    lab.tests("@Test void adds() { assertEquals(3, Calc.add(1, 2)); new Tape(); }")
        .write("class/ann/lab/Tape.java", "package lab; class Tape {}")
        .write("class/bob/a/Tape.java", "class Tape {}")
        .write("class/bob/b/Calc.java", "class Calc {}")
        .write("class/ann/old/Calc.java", ADDS.replace("a + b", "0"))
        .write("class/ann/lab/Calc.java", "package lab; " + ADDS)
        .write("class/bob/a/Calc.java", ADDS);

    Invocation batch = lab.run("batch", "./lab", "class", "--out", "marks", "--json");

    assertThat(lab.folder().resolve("marks/results.csv"))
        .as(batch.err())
        .content()
        .containsPattern("ann,.*AC")
        .containsPattern("bob,.*AC");
  }

  @Test
  void withoutASandboxTheGuardStopsAReadOfTheSolution() throws IOException {
    lab.tests("@Test void reads() throws Exception { Calc.read(); }")
        .write("lab/src/main/java/Calc.java", ADDS);
    lab.write(
        "Calc.java",
        "class Calc { static void read() throws Exception { new java.io.FileReader(\"%s\"); } }"
            .formatted(lab.folder().resolve("lab/src/main/java/Calc.java")));

    Invocation graded =
        Invocation.run(lab.folder(), Map.of("PATH", ""), "", "grade", "./lab", "Calc.java");

    assertThat(graded.status()).isEqualTo(2);
    assertThat(graded.err()).contains("Calc.java:1 was stopped as it tried to read");
  }
}
