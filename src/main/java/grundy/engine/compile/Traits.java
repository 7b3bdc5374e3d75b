package grundy.engine.compile;

import grundy.engine.rewrite.Program;
import java.util.List;
import java.util.Set;

/**
 * What the code that an entry point can reach refers to.
 *
 * @param members the JDK's fields and methods, such as {@code java/lang/System.in}
 */
public record Traits(Set<String> members) {
  /** Parts of the names of the classes through which input is read. */
  private static final List<String> READERS =
      List.of("Scanner.", "Reader.", "InputStream.", "StreamTokenizer.", "Channel");

  /** What the program can do from its entry point. Each call reads the class files again. */
  public static Traits of(Program program) {
    return new ProgramCode(program.classes()).traitsFrom(program.mainClass());
  }

  /** A Scanner that is only made and closed, as a demo often keeps, reads nothing. */
  public boolean readsStandardInput() {
    return usesConsole()
        || usesAny("java/lang/System.inheritedChannel", "java/lang/IO.readln")
        || (usesAny("java/lang/System.in", "java/io/FileDescriptor.in")
            && members.stream().anyMatch(Traits::reads));
  }

  private static boolean reads(String member) {
    return READERS.stream().anyMatch(member::contains)
        && !member.contains(".<")
        && !member.endsWith(".close");
  }

  public boolean hasOneReader() {
    return !usesAny(ProgramCode.ANOTHER_READER) && !readsFiles();
  }

  public boolean usesConsole() {
    return usesAny("java/lang/System.console");
  }

  public boolean readsFiles() {
    return usesAny(
        ProgramCode.OPENS_FILE_TO_READ,
        "java/io/RandomAccessFile.<init>",
        "java/lang/Class.getResourceAsStream",
        "java/lang/ClassLoader.getResourceAsStream",
        "java/nio/file/Files.lines",
        "java/nio/file/Files.newBufferedReader",
        "java/nio/file/Files.newInputStream",
        "java/nio/file/Files.readAllBytes",
        "java/nio/file/Files.readAllLines",
        "java/nio/file/Files.readString");
  }

  public boolean replacesStandardInput() {
    return usesAny("java/lang/System.setIn");
  }

  /** It puts a text of its own in place of standard input, and asks nothing of its surroundings. */
  public boolean feedsItself() {
    return replacesStandardInput()
        && usesAny("java/io/ByteArrayInputStream.<init>")
        && !usesAny(
            "java/lang/System.getProperty",
            "java/lang/System.getenv",
            "java/io/InputStream.available");
  }

  /** It opens a file for writing that cannot be the one at OUTPUT_PATH. */
  public boolean writesOwnFile() {
    return usesAny(ProgramCode.OPENS_FILE_TO_WRITE, "java/nio/file/Files.newBufferedWriter")
        && !usesAny("java/lang/System.getenv");
  }

  /** It builds a writer or stream that holds output back, and nothing ever empties that. */
  public boolean neverFlushes() {
    boolean writer =
        usesAny(
            "java/io/PrintWriter.<init>",
            "java/io/BufferedWriter.<init>",
            "java/io/OutputStreamWriter.<init>",
            "java/io/FileWriter.<init>",
            "java/nio/file/Files.newBufferedWriter");
    boolean flushesItself =
        usesAny(ProgramCode.MAY_FLUSH_ITSELF)
            && usesAny(
                "java/io/PrintWriter.println",
                "java/io/PrintWriter.printf",
                "java/io/PrintWriter.format",
                "java/io/PrintStream.println");
    if (flushesItself || flushes("Writer") || flushes("Closeable") || flushes("Flushable")) {
      return false;
    }
    // Flushing System.out does not empty a writer that wraps it.
    return writer
        || (usesAny("java/io/BufferedOutputStream.<init>")
            && !flushes("OutputStream")
            && !flushes("PrintStream"));
  }

  private boolean flushes(String classEnding) {
    return members.stream()
        .anyMatch(
            member ->
                member.endsWith(classEnding + ".flush") || member.endsWith(classEnding + ".close"));
  }

  public boolean usesAny(String... wanted) {
    for (String member : wanted) {
      if (members.contains(member)) {
        return true;
      }
    }
    return false;
  }
}
