package grundy.engine.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The JDK members that behave the same in a shared JVM, and leave nothing behind in it. */
final class AllowList {
  /** Every member of these, nested classes included, but for those that are denied. */
  private static final Map<String, String> WHOLE_CLASSES =
      Map.of(
          "java/lang/",
          "Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable Comparable Double"
              + " Enum Float Integer Iterable Long Math Number Object Record Runnable Short"
              + " StrictMath String StringBuffer StringBuilder Void AssertionError Error Throwable",
          "java/io/",
          "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter"
              + " ByteArrayInputStream ByteArrayOutputStream Closeable DataInputStream"
              + " DataOutputStream FilterInputStream FilterOutputStream Flushable InputStream"
              + " InputStreamReader OutputStream OutputStreamWriter PushbackInputStream Reader"
              + " Serializable StreamTokenizer StringReader StringWriter Writer",
          "java/math/",
          "BigDecimal BigInteger MathContext RoundingMode",
          "java/nio/charset/",
          "StandardCharsets",
          "java/util/",
          "AbstractList AbstractMap AbstractSet ArrayDeque ArrayList Arrays BitSet Collection"
              + " Collections Comparator Deque EnumMap EnumSet HashMap HashSet Hashtable"
              + " IntSummaryStatistics Iterator LinkedHashMap LinkedHashSet LinkedList List"
              + " ListIterator LongSummaryStatistics Map NavigableMap NavigableSet Objects Optional"
              + " OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Queue"
              + " Random Scanner Set SortedMap SortedSet SplittableRandom Stack StringJoiner"
              + " StringTokenizer TreeMap TreeSet Vector",
          "java/util/regex/",
          "MatchResult Matcher Pattern",
          "java/util/stream/",
          "Collector Collectors DoubleStream IntStream LongStream Stream",
          "java/util/concurrent/atomic/",
          "AtomicBoolean AtomicInteger AtomicLong");

  private static final String PRINTING =
      "<init> append checkError close flush format print printf println write";

  private static final Map<String, String> SOME_MEMBERS =
      Map.ofEntries(
          // Not the clocks, which show how warm the JVM is.
          Map.entry("java/lang/System", "arraycopy err getProperty getenv in lineSeparator out"),
          // Not readln, which keeps a reader on the first case's input.
          Map.entry("java/lang/IO", "print println"),
          Map.entry("java/lang/Thread", "<init> join run start"),
          Map.entry("java/lang/Class", "desiredAssertionStatus getName getSimpleName"),
          // The child puts the default back after each run.
          Map.entry("java/util/Locale", "ENGLISH ROOT UK US setDefault"),
          Map.entry("java/io/PrintStream", PRINTING),
          Map.entry("java/io/PrintWriter", PRINTING),
          Map.entry("java/io/File", "<init>"),
          Map.entry("java/io/FileWriter", "<init> append close flush write"),
          Map.entry("java/io/FileOutputStream", "<init> close flush write"),
          Map.entry("java/lang/invoke/LambdaMetafactory", "altMetafactory metafactory"),
          Map.entry("java/lang/runtime/ObjectMethods", "bootstrap"),
          Map.entry("java/lang/runtime/SwitchBootstraps", "typeSwitch"));

  /** These reach interned strings, the finalizer, the judge's frames or an identity hash. */
  private static final Set<String> DENIED =
      Set.of(
          "intern", "finalize", "getStackTrace", "getUncaughtExceptionHandler", "toIdentityString");

  private static final Set<String> WHOLE = wholeClasses();

  /** What a generator, reference or checker may use too. It is not timed, and may read files. */
  private static final Pattern FOR_HELPERS =
      Pattern.compile(
          "java/lang/System\\.(currentTimeMillis|nanoTime)"
              + "|java/io/(File|FileInputStream|FileReader|LineNumberReader)\\..*"
              + "|java/nio/file/(Paths?\\..*|Files\\.(read\\w+|lines|size|exists|newBufferedReader|newInputStream))"
              + "|java/(nio/charset/Charset|security/SecureRandom|text/DecimalFormat)\\..*"
              + "|java/util/(concurrent/ThreadLocalRandom|random/RandomGenerator)\\..*"
              + "|grundy/engine/run/child/.*");

  private AllowList() {}

  static boolean allowsHelper(JdkCall call) {
    return isListed(call) || FOR_HELPERS.matcher(call.member()).matches();
  }

  static boolean allows(JdkCall call) {
    // A timeout is a clock, and only standard error may show the frames below main.
    boolean safeOnlyBare =
        call.member().equals("java/lang/Thread.join") || call.name().equals("printStackTrace");
    return isListed(call) && (!safeOnlyBare || call.operands().size() == 1);
  }

  private static boolean isListed(JdkCall call) {
    // The common thread pool would outlive the run.
    if (call.name().startsWith("parallel") || DENIED.contains(call.name())) {
      return false;
    }
    String members = SOME_MEMBERS.get(call.owner());
    return members == null
        ? isWhole(call.owner())
        : (" " + members + " ").contains(" " + call.name() + " ");
  }

  static boolean isWhole(String owner) {
    int nested = owner.indexOf('$');
    return WHOLE.contains(nested < 0 ? owner : owner.substring(0, nested))
        || owner.startsWith("[")
        || owner.startsWith("java/util/function/")
        || (owner.endsWith("Exception") && isInPlainPackage(owner));
  }

  private static boolean isInPlainPackage(String owner) {
    String folder = owner.substring(0, owner.lastIndexOf('/') + 1);
    return List.of("java/lang/", "java/io/", "java/util/").contains(folder);
  }

  private static Set<String> wholeClasses() {
    Set<String> classes = new HashSet<>();
    for (Map.Entry<String, String> folder : WHOLE_CLASSES.entrySet()) {
      for (String name : folder.getValue().split(" ", -1)) {
        classes.add(folder.getKey() + name);
      }
    }
    return classes;
  }
}
