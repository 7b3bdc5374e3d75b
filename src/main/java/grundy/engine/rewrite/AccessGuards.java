package grundy.engine.rewrite;

import grundy.engine.run.child.AccessGuard;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Stands in for a sandbox where there is none: guards each call by which a program could reach a
 * file, the network, a process or native code. It is a list of what is denied, so it stops
 * accidents and casual tricks, and no more.
 */
public final class AccessGuards {
  /** By what the program is then said to try. */
  private static final Map<String, Pattern> DENIED =
      Map.of(
          "use the network",
          Pattern.compile(
              "java/net/(\\w*Socket\\w*|NetworkInterface|http/.*)\\..*"
                  + "|java/net/Inet\\d?Address\\.(get\\w*ByName|getLocalHost|isReachable)"
                  + "|java/nio/channels/\\w*(Socket|Datagram)Channel\\..*"
                  + "|java/nio/channels/spi/.*|java/sql/DriverManager\\..*"
                  + "|java/util/logging/SocketHandler\\..*"
                  + "|(java/rmi|javax/(net|naming|management/remote)|com/sun/net)/.*"),
          "start or stop a process",
          Pattern.compile(
              "java/lang/(ProcessBuilder\\.start\\w*|Runtime\\.exec|ProcessHandle\\.destroy\\w*)"
                  + "|java/awt/Desktop\\..*|jdk/jshell/.*|com/sun/tools/attach/.*"),
          "use native code",
          Pattern.compile(
              "java/lang/(System|Runtime)\\.load\\w*|java/lang/foreign/(Linker|SymbolLookup)\\..*"),
          "run code that cannot be guarded",
          Pattern.compile(
              ".*\\.define(Hidden)?Class\\w*|java/net/URLClassLoader\\..*"
                  + "|java/util/(ServiceLoader|spi/ToolProvider)\\..*"
                  + "|java/beans/(Statement|Expression|EventHandler|XMLDecoder)\\..*"
                  + "|(javax/tools|com/sun/tools/javac)/.*"),
          "use files in a way that cannot be guarded",
          Pattern.compile(
              "java/util/(prefs/.*|logging/FileHandler\\..*)|javax/xml/.*\\.(parse|transform)"
                  + "|java/nio/file/.*\\.newFileSystem"));

  /** These work on a name, and never touch the disk. */
  private static final Pattern NAMING =
      Pattern.compile(
          "java/nio/file/(PathMatcher\\..*|Path\\.(?!register|toRealPath).*)"
              + "|java/io/File\\.(<init>|get(Name|Path|Parent|Absolute|Canonical)\\w*|isAbsolute"
              + "|to\\w+|compareTo|equals|hashCode)");

  private static final Pattern LOOKING =
      Pattern.compile(".*\\.(exists|notExists|is[A-Z]\\w*|can[A-Z]\\w*|length|lastModified)");
  private static final Pattern READING =
      Pattern.compile(
          ".*(InputStream|Reader|Scanner|ZipFile|JarFile)\\.<init>"
              + "|.*\\.(read\\w*|lines|list\\w*|walk\\w*|find|size|get\\w+|toRealPath|mismatch"
              + "|new(BufferedReader|InputStream|DirectoryStream))");
  private static final Pattern REFLECTING =
      Pattern.compile(
          "java/lang/(Class\\.newInstance|reflect/(Method\\.invoke|Constructor\\.newInstance))");
  private static final Pattern LOOKING_UP =
      Pattern.compile(
          "java/lang/invoke/MethodHandles\\$Lookup\\.(bind|unreflect(Special|Constructor)?"
              + "|find(Static|Virtual|Special|Constructor))");

  private AccessGuards() {}

  /**
   * The program with its guards.
   *
   * @throws IllegalArgumentException if the classes are too new to be read
   * @throws IndexOutOfBoundsException if a method is too large to take its guards
   */
  public static Program guarded(Program program) {
    return GuardRewriter.rewrite(new ProgramClasses(program), AccessGuards::of, AccessGuard.class);
  }

  private static List<CallGuard> of(JdkCall call) {
    String member = call.member();
    for (Map.Entry<String, Pattern> denied : DENIED.entrySet()) {
      if (denied.getValue().matcher(member).matches()) {
        return List.of(CallGuard.before(AccessGuard.class, "stop", denied.getKey()));
      }
    }
    if (REFLECTING.matcher(member).matches()) {
      return List.of(CallGuard.inspecting(0, AccessGuard.class, "reflect", ""));
    } else if (LOOKING_UP.matcher(member).matches()) {
      return List.of(CallGuard.inspecting(1, AccessGuard.class, "reflect", ""));
    } else if (member.matches("java/net/URL\\.(open\\w+|getContent)")) {
      return List.of(CallGuard.inspecting(0, AccessGuard.class, "address", ""));
    }
    List<Integer> files = call.opensNamedFile() ? List.of(0) : call.fileOperands();
    if (files.isEmpty() || NAMING.matcher(member).matches()) {
      return List.of();
    }
    return files.stream()
        .map(file -> CallGuard.replacing(file, AccessGuard.class, "file", use(call)))
        .toList();
  }

  private static String use(JdkCall call) {
    if (LOOKING.matcher(call.member()).matches()) {
      return AccessGuard.LOOK;
    } else if (READING.matcher(call.member()).matches()) {
      return AccessGuard.READ;
    } else if (call.name().startsWith("delete")) {
      return AccessGuard.DELETE;
    }
    return call.name().matches("mkdirs|createDirectories") ? AccessGuard.CREATE : AccessGuard.OPEN;
  }
}
