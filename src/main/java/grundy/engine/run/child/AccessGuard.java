package grundy.engine.run.child;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Member;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The guards that keep an unconfined program in its own folder. The class comes with the program.
 *
 * <p>An instance tells the judge what the program tried, and where. It is never thrown.
 */
public final class AccessGuard extends Throwable {
  public static final String LOOK = "look for";
  public static final String READ = "read";
  public static final String OPEN = "open or change";
  public static final String CREATE = "create";
  public static final String DELETE = "delete";

  /** The exit status of a program that a guard has ended. */
  public static final int STOPPED = 97;

  private static final long serialVersionUID = 1;

  private static final String OWN_STREAMS =
      "/dev/(std(in|out|err)|null|zero|u?random)|/(dev|proc/self)/fd/[012]";
  private static final String SYSTEM_FACTS = "/proc/(self/stat(us|m)?|meminfo|cpuinfo)";

  /** The JDK's classes that reach nothing outside the JVM, whichever of their members is used. */
  private static final String HARMLESS =
      "java\\.(lang|math|text|time|util(\\.(function|stream|regex|concurrent.*))?)"
          + "\\.(?!Runtime$|System|Process|Class|Module|Formatter|Scanner|ServiceLoader)[\\w$]+";

  private AccessGuard(String attempt) {
    super(attempt);
  }

  public static void stop(String attempt) {
    tellJudge(attempt);
    Runtime.getRuntime().halt(STOPPED);
  }

  /**
   * The file that the call is to get. For one outside that is only looked for or read, that is a
   * file that does not exist, as in the sandbox, so a program can still fall back on its input.
   *
   * @param named a String, File or Path
   */
  @SuppressWarnings("ReferenceEquality")
  public static @Nullable Object file(@Nullable Object named, String use) {
    if (named == null
        || (named instanceof Path path && path.getFileSystem() != FileSystems.getDefault())) {
      return named;
    }
    File file = new File(named instanceof File given ? given.getPath() : named.toString());
    boolean reads = use.equals(LOOK) || use.equals(READ);
    if (!reads
        && Boolean.getBoolean(Protocol.READ_ONLY_PROPERTY)
        && isWithin(file, "")
        && !(use.equals(OPEN) && file.exists())) {
      // No permission binds root, but nobody can create or delete a file below a device.
      return like(named, new File("/dev/null", file.getName()));
    } else if (isOwn(file) || (reads && isPublic(file))) {
      return named;
    }
    File folder = file.getAbsoluteFile().getParentFile();
    String attempt = use + " " + file + ", outside its own folder";
    if (use.equals(READ) && file.exists()) {
      tellJudge(attempt);
    } else if (!reads && (folder == null || folder.exists() || use.equals(CREATE))) {
      stop(attempt);
    }
    File missing = new File(new File("not here", "or here"), file.getName());
    return file.exists() ? like(named, missing) : named;
  }

  private static Object like(Object named, File other) {
    return named instanceof Path ? other.toPath() : named instanceof File ? other : other.getPath();
  }

  /** Only the program's own resources may be opened by their address. */
  public static void address(@Nullable Object url, String unused) {
    String address = url instanceof URL given ? given.toExternalForm() : "";
    String path = address.replaceFirst("^(jar:)?file:(//(?=/))?(.*?)(!/.*)?$", "$3");
    File file = new File(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8));
    if (url != null && (path.equals(address) || !(isOwn(file) || isPublic(file)))) {
      stop("open " + address);
    }
  }

  /** A reflective call would pass the guards, so its target must be one that needs none. */
  public static void reflect(@Nullable Object target, String unused) {
    Class<?> type =
        target instanceof Member member
            ? member.getDeclaringClass()
            : target instanceof Class<?> given
                ? given
                : target == null ? Object.class : target.getClass();
    if (type.getModule().isNamed() && !type.getName().matches(HARMLESS)) {
      stop("use " + type.getName() + " through reflection");
    }
  }

  private static boolean isOwn(File file) {
    return file.getPath().matches(OWN_STREAMS)
        || isWithin(file, "")
        || isWithin(file, String.valueOf(System.getenv("OUTPUT_PATH")));
  }

  /** What the sandbox shows too. */
  private static boolean isPublic(File file) {
    File jar = new File(System.getProperty("java.class.path"));
    return file.getPath().matches(SYSTEM_FACTS)
        || isWithin(file, System.getProperty("java.home"))
        || isWithin(file, jar.getPath())
        || isWithin(file, new File(jar.getParent(), Protocol.RESOURCES_FOLDER).getPath());
  }

  private static boolean isWithin(File file, String place) {
    try {
      return file.getCanonicalFile().toPath().startsWith(new File(place).getCanonicalPath());
    } catch (IOException | IllegalArgumentException noName) {
      return false;
    }
  }

  /** Through the program's loader, since the program can replace a thread's handler. */
  private static void tellJudge(String attempt) {
    ((Thread.UncaughtExceptionHandler) AccessGuard.class.getClassLoader())
        .uncaughtException(Thread.currentThread(), new AccessGuard(attempt));
  }
}
