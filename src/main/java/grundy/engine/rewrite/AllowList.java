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
              + " InputStreamReader LineNumberReader PushbackReader OutputStream OutputStreamWriter PushbackInputStream Reader"
              + " Serializable StreamTokenizer StringReader StringWriter Writer",
          "java/math/",
          "BigDecimal BigInteger MathContext RoundingMode",
          "java/nio/charset/",
          "Charset StandardCharsets",
          "java/text/",
          "DecimalFormat DecimalFormatSymbols Format MessageFormat NumberFormat DateFormat SimpleDateFormat",
          "java/time/",
          "Duration Instant LocalDate LocalDateTime LocalTime format/DateTimeFormatter temporal/ChronoUnit",
          "java/util/",
          "AbstractList AbstractMap AbstractQueue AbstractSet ArrayDeque ArrayList Arrays BitSet Collection"
              + " Collections Comparator Date Deque DoubleSummaryStatistics Enumeration EnumMap EnumSet HashMap HashSet Hashtable"
              + " IntSummaryStatistics Iterator LinkedHashMap LinkedHashSet LinkedList List"
              + " ListIterator LongSummaryStatistics Map NavigableMap NavigableSet Objects Optional"
              + " OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Queue"
              + " Random Scanner Set SortedMap SortedSet SplittableRandom Stack StringJoiner"
              + " StringTokenizer TreeMap TreeSet Vector",
          "java/util/regex/",
          "MatchResult Matcher Pattern",
          "java/util/stream/",
          "Collector Collectors DoubleStream IntStream LongStream Stream",
          "java/",
          "awt/Point nio/ByteBuffer nio/CharBuffer io/CharArrayReader io/CharArrayWriter util/concurrent/Callable security/SecureRandom util/Formatter util/UUID util/concurrent/ThreadLocalRandom util/random/RandomGenerator"
              + " util/concurrent/atomic/AtomicBoolean util/concurrent/atomic/AtomicInteger util/concurrent/atomic/AtomicLong");

  private static final String PRINTING =
      "<init> append checkError close flush format print printf println write";

  private static final Map<String, String> SOME_MEMBERS =
      Map.ofEntries(
          // The child sets the streams anew for each run.
          Map.entry(
              "java/lang/System",
              "arraycopy console currentTimeMillis err gc getProperty getenv in lineSeparator nanoTime out setErr setIn setOut"),
          Map.entry(
              "java/lang/Runtime",
              "availableProcessors freeMemory gc getRuntime maxMemory totalMemory"),
          Map.entry(
              "java/util/concurrent/TimeUnit",
              "MICROSECONDS MILLISECONDS NANOSECONDS SECONDS convert toMicros toMillis toNanos toSeconds"),
          // Not readln, which keeps a reader on the first case's input.
          Map.entry("java/lang/IO", "print println"),
          Map.entry("java/lang/Thread", "<init> join run start"),
          Map.entry(
              "java/lang/Class",
              "desiredAssertionStatus getName getResourceAsStream getSimpleName"),
          // The child puts the default back after each run.
          Map.entry("java/util/Locale", "ENGLISH ROOT UK US setDefault"),
          Map.entry("java/io/PrintStream", PRINTING),
          Map.entry("java/io/PrintWriter", PRINTING),
          Map.entry("java/io/File", "<init> canRead exists isDirectory isFile length"),
          Map.entry("java/io/FileDescriptor", "in out"),
          Map.entry(
              "java/io/FileInputStream",
              "<init> available close read readAllBytes readNBytes skip"),
          Map.entry("java/io/FileReader", "<init> close read ready"),
          Map.entry("java/nio/file/Path", "of toFile"),
          Map.entry("java/nio/file/Paths", "get"),
          Map.entry(
              "java/nio/file/Files",
              "exists isReadable isRegularFile lines newBufferedReader newInputStream notExists readAllBytes readAllLines readString"),
          Map.entry("java/io/FileWriter", "<init> append close flush write"),
          Map.entry("java/io/FileOutputStream", "<init> close flush write"),
          Map.entry("java/lang/invoke/LambdaMetafactory", "altMetafactory metafactory"),
          Map.entry("java/lang/runtime/ObjectMethods", "bootstrap"),
          Map.entry("java/lang/runtime/SwitchBootstraps", "enumSwitch typeSwitch"));

  /**
   * These reach memory outside the heap, interned strings, the finalizer, the judge's frames or an
   * identity hash.
   */
  private static final Set<String> DENIED =
      Set.of(
          "allocateDirect",
          "intern",
          "finalize",
          "getStackTrace",
          "getUncaughtExceptionHandler",
          "toIdentityString");

  private static final Set<String> WHOLE = wholeClasses();

  /** What a generator, reference or checker may use too. It may read files. */
  private static final Pattern FOR_HELPERS =
      Pattern.compile(
          "java/io/(File|FileInputStream|FileReader)\\..*"
              + "|java/nio/file/(Paths?\\..*|Files\\.(read\\w+|lines|size|exists|newBufferedReader|newInputStream))"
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
