package grundy.submission;

import java.util.Set;

/**
 * What the code that an entry point can reach refers to.
 *
 * @param members the JDK's fields and methods, such as {@code java/lang/System.in}
 */
public record Traits(Set<String> members) {
  public boolean readsStandardInput() {
    return usesAny(
        "java/lang/System.in",
        "java/io/FileDescriptor.in",
        "java/lang/System.console",
        "java/lang/System.inheritedChannel",
        "java/lang/IO.readln");
  }

  public boolean readsFiles() {
    return usesAny(
        "java/io/FileReader.<init>",
        "java/io/FileInputStream.<init>",
        "java/io/RandomAccessFile.<init>",
        ProgramCode.SCANS_FILE,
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

  /** It builds a writer or stream that holds output back until it is flushed. */
  public boolean buffersOutput() {
    return usesAny(
        "java/io/PrintWriter.<init>",
        "java/io/BufferedWriter.<init>",
        "java/io/OutputStreamWriter.<init>",
        "java/io/FileWriter.<init>",
        "java/io/BufferedOutputStream.<init>",
        "java/nio/file/Files.newBufferedWriter");
  }

  /** It calls {@code flush} or {@code close} on some writer or stream, or lets println do it. */
  public boolean flushesOutput() {
    return (usesAny(ProgramCode.MAY_FLUSH_ITSELF)
            && usesAny(
                "java/io/PrintWriter.println",
                "java/io/PrintWriter.printf",
                "java/io/PrintStream.println"))
        || members.stream()
            .filter(member -> member.endsWith(".flush") || member.endsWith(".close"))
            .anyMatch(
                member ->
                    member.contains("Writer.")
                        || member.contains("OutputStream.")
                        || member.contains("PrintStream."));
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
