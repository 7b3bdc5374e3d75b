package grundy.engine.compile;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files near a lone source that are named after a word in it, or in one another. They are read
 * with the source, so that grading needs no disk; the compiler takes those whose class is missing.
 *
 * @param files each a submission of one file, the nearest first
 */
public record Neighbourhood(List<Submission> files) {
  private static final int MAX_ENTRIES = 10_000;
  private static final int MAX_PACKAGES = 1_000;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_$.]+");
  static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([^\\s;]+)\\s*;");

  /** FastReader may be in FastReader.java, fast_reader.java or FastReader.txt. */
  public static boolean isNamedAfter(String fileName, String className) {
    return keyOf(fileName.substring(fileName.lastIndexOf('/') + 1)).equals(keyOf(className));
  }

  private static String keyOf(String name) {
    StringBuilder letters = new StringBuilder();
    for (char letter : name.toLowerCase(Locale.ROOT).toCharArray()) {
      if (Character.isLetterOrDigit(letter)) {
        letters.append(letter);
      }
    }
    for (String ending : List.of("txt", "java")) {
      if (letters.toString().endsWith(ending)) {
        letters.setLength(letters.length() - ending.length());
      }
    }
    return letters.toString();
  }

  static Neighbourhood around(Path file, String text, Encoding encoding) {
    Search search = new Search(file, text, encoding);
    search.follow(text);
    for (int next = 0; next < search.found.size(); next++) {
      search.follow(search.found.get(next).files().get(0).text());
    }
    return new Neighbourhood(List.copyOf(search.found));
  }

  private static final class Search {
    final List<Submission> found = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final Encoding encoding;
    private final Path home;

    /** The folder above the source's package folders, whatever these are called. */
    private Path root;

    private long bytes;

    Search(Path file, String text, Encoding encoding) {
      this.encoding = encoding;
      seen.add(file);
      home = file.resolveSibling("");
      root = home;
      Matcher declared = PACKAGE.matcher(text);
      for (int depth = declared.find() ? declared.group(1).split("\\.", -1).length : 0;
          depth > 0 && root.getParent() != null;
          depth--) {
        root = root.getParent();
      }
    }

    void follow(String text) {
      Set<String> wanted = new HashSet<>();
      Set<String> packages = new LinkedHashSet<>();
      for (Matcher name = NAME.matcher(text); name.find(); ) {
        String folder = "";
        for (String word : name.group().split("\\.", -1)) {
          if (word.isEmpty()) {
            break;
          }
          // Only a name like a class's is matched loosely: "input" must not open input.txt.
          wanted.add(word + ".java");
          wanted.add(Character.isUpperCase(word.charAt(0)) ? keyOf(word) : word + ".java");
          if (name.group().contains(".") && packages.size() < MAX_PACKAGES) {
            folder += word + "/";
            packages.add(folder);
          }
        }
      }
      packages.add(DataFiles.packageFolder(text));
      search(home, "", wanted);
      for (String folder : packages) {
        search(root, folder, wanted);
        search(home, folder, wanted);
      }
    }

    private void search(Path base, String folder, Set<String> wanted) {
      for (Path file : list(base, folder)) {
        String name = file.getFileName().toString();
        if ((wanted.contains(name) || wanted.contains(keyOf(name)))
            && found.size() < SubmissionReader.MAX_FILES - 1
            && bytes < SubmissionReader.MAX_TOTAL_BYTES
            && Files.isRegularFile(file)
            && seen.add(file)) {
          read(file, folder + name);
        }
      }
    }

    private static List<Path> list(Path base, String folder) {
      try (Stream<Path> entries =
          Files.isDirectory(base.resolve(folder))
              ? Files.list(base.resolve(folder))
              : Stream.of()) {
        return entries.limit(MAX_ENTRIES).sorted().toList();
      } catch (IOException | UncheckedIOException | InvalidPathException e) {
        return List.of();
      }
    }

    private void read(Path file, String name) {
      try (InputStream in = Files.newInputStream(file)) {
        byte[] content = in.readNBytes(SubmissionReader.MAX_FILE_BYTES + 1);
        bytes += content.length;
        found.add(SubmissionReader.of(Map.of(name, content), encoding));
      } catch (IOException | UnusableInputException e) {
        // If its class is needed, the compiler's own error says so.
      }
    }
  }
}
