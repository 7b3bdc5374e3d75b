package grundy.classroom.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.engine.compile.DataFiles;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.io.archive.JunkFiles;
import grundy.io.archive.Zip;
import grundy.io.archive.ZipLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the Java sources among one person's files, folders and ZIPs, within bounds. */
final class SourceSearch {
  static final ZipLimits ZIP_LIMITS = new ZipLimits(10_000, 256);
  static final int MAX_ZIP_BYTES = 32 << 20;
  private static final int MAX_ENTRIES = 10_000;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_SOURCE_BYTES = 8 << 20;
  private static final int MAX_NAMED = 5;
  private static final int MAX_TEXTS = 20;

  private static final Set<String> TEXT = Set.of("", "txt", "jav");
  private static final Set<String> ARCHIVES = Set.of("rar", "7z", "tar", "gz", "tgz", "xz", "bz2");
  private static final Pattern LIKE_JAVA = Pattern.compile("\\b(class|static)\\s[^{};]{1,200}\\{");

  private final SortedMap<String, byte[]> sources = new TreeMap<>();
  private final SortedMap<String, byte[]> texts = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final Map<String, Node.File> zips = new TreeMap<>();
  private final Encoding encoding;
  private final @Nullable DataFiles resources;
  private boolean inZip;
  private boolean compiledClasses;
  private int entries;
  private long bytes;

  private SourceSearch(Encoding encoding, @Nullable DataFiles resources) {
    this.resources = resources;
    this.encoding = encoding;
  }

  /** A folder with an empty name stands for its content. Other files go to {@code resources}. */
  static HandIn in(List<Node> files, Encoding encoding, @Nullable DataFiles resources) {
    SourceSearch search = new SourceSearch(encoding, resources);
    search.visitAll(files, "", 0);
    search.openZips();
    return search.result();
  }

  private void visitAll(List<Node> nodes, String folder, int depth) {
    entries += nodes.size();
    if (entries > MAX_ENTRIES || depth > MAX_DEPTH) {
      throw new UnusableInputException(
          "it holds over "
              + Words.number(MAX_ENTRIES)
              + " files, or folders over "
              + MAX_DEPTH
              + " deep; keep only the solution's files");
    }
    for (Node node : nodes) {
      String path = folder + node.name();
      if (JunkFiles.is(node.name())) {
        compiledClasses |= node.extension().equals("class");
      } else if (node instanceof Node.Folder inner) {
        visitAll(inner.children().get(), inner.name().isEmpty() ? folder : path + "/", depth + 1);
      } else if (node instanceof Node.Closed closed) {
        notes.add(path + " " + closed.why());
      } else {
        visit((Node.File) node, path);
      }
    }
  }

  private void visit(Node.File file, String path) {
    if (file.isJava()) {
      addSource(path, read(file, path, SubmissionReader.MAX_FILE_BYTES));
    } else if (file.isZip() && !inZip) {
      zips.put(path, file);
    } else {
      others.add(path);
      if (resources != null) {
        resources.offer(path, file.size(), () -> file.content().apply(DataFiles.MAX_BYTES));
      }
      if (sources.isEmpty()
          && texts.size() < MAX_TEXTS
          && TEXT.contains(file.extension())
          && file.size() <= SubmissionReader.MAX_FILE_BYTES) {
        byte[] text = read(file, path, SubmissionReader.MAX_FILE_BYTES);
        if (LIKE_JAVA.matcher(new String(text, ISO_8859_1).replace("\0", "")).find()) {
          texts.put(path, text);
        }
      }
    }
  }

  private void addSource(String path, byte[] content) {
    bytes += content.length;
    if (sources.size() == SubmissionReader.MAX_FILES || bytes > MAX_SOURCE_BYTES) {
      throw new UnusableInputException(
          "it holds over "
              + SubmissionReader.MAX_FILES
              + " source files, or over 4 MiB of them; keep only the solution's files");
    }
    sources.put(sources.containsKey(path) ? sources.size() + "/" + path : path, content);
  }

  /**
   * Beside sources or other ZIPs, a ZIP that cannot be opened costs only a note, and a jar is a
   * library.
   */
  private void openZips() {
    boolean needed = sources.isEmpty();
    inZip = true;
    for (Map.Entry<String, Node.File> each : zips.entrySet()) {
      try {
        if (needed || each.getValue().extension().equals("zip")) {
          openZip(each.getValue(), each.getKey());
        }
      } catch (UnusableInputException e) {
        if (needed && zips.size() == 1) {
          throw e;
        }
        notes.add(each.getKey() + " could not be read (" + e.getMessage() + ")");
      }
    }
  }

  private void openZip(Node.File file, String path) {
    try (Zip zip = Zip.of(read(file, path, MAX_ZIP_BYTES), path, ZIP_LIMITS, encoding)) {
      List<Node> top = ZipTree.top(zip);
      if (Roster.namesSeveralPeople(top)) {
        throw new UnusableInputException(
            path + " is a whole class's download; name that ZIP itself to grundy batch");
      }
      visitAll(top, zips.size() == 1 && sources.isEmpty() ? "" : path + "/", 0);
    }
  }

  private static byte[] read(Node.File file, String path, int most) {
    if (file.size() > most) {
      throw new UnusableInputException(
          path + " is over " + (most >> 20) + " MiB, the limit for such a file");
    }
    return file.content().apply(most);
  }

  private HandIn result() {
    if (sources.isEmpty() && texts.isEmpty()) {
      throw new UnusableInputException(whyNothing());
    }
    return new HandIn(
        sources.isEmpty() ? texts : sources,
        notes.stream().map(note -> "Left out: " + note + ".").toList(),
        others);
  }

  private String whyNothing() {
    List<String> reasons = new ArrayList<>(notes.subList(0, Math.min(MAX_NAMED, notes.size())));
    if (!others.isEmpty()) {
      String named = String.join(", ", others.subList(0, Math.min(MAX_NAMED, others.size())));
      int more = others.size() - MAX_NAMED;
      reasons.add(
          "there is no .java file, only " + named + (more > 0 ? " and " + more + " more" : ""));
      if (others.stream().anyMatch(SourceSearch::isArchive)) {
        reasons.add("only a ZIP is opened, and not one inside another, so unpack it");
      }
    } else if (compiledClasses) {
      reasons.add("there is no .java file, only compiled .class files");
    }
    return reasons.isEmpty() ? "there is no file in it" : String.join("; ", reasons);
  }

  private static boolean isArchive(String path) {
    Node named = new Node.Closed(path, "");
    return named.extension().equals("zip") || ARCHIVES.contains(named.extension());
  }
}
