package grundy.classroom.roster;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.archive.JunkFiles;
import grundy.io.archive.Zip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Divides a download among people. In doubt it divides, so that no two are compiled together. */
final class Roster {
  private static final int MAX_WRAPPERS = 16;

  /** Canvas makes one when a teacher opens Student View. */
  private static final Pattern TEST_STUDENT = Pattern.compile("student_?test|test_?student");

  private final Encoding encoding;
  private final Predicate<String> isProblem;
  private final List<Person> people = new ArrayList<>();

  /** False inside a wrapping ZIP, so that only one is ever opened. */
  private final boolean opensZips;

  private Roster(boolean opensZips, Encoding encoding, Predicate<String> isProblem) {
    this.isProblem = isProblem;
    this.encoding = encoding;
    this.opensZips = opensZips;
  }

  static List<Person> of(List<Node> top, Encoding encoding, Predicate<String> isProblem) {
    Roster roster = new Roster(true, encoding, isProblem);
    roster.gather(top, "", 0);
    roster.people.sort(Comparator.comparing(Person::student, Student.order()));
    return List.copyOf(roster.people);
  }

  /** Whether these entries are named for several people, as in a download. */
  static boolean namesSeveralPeople(List<Node> entries) {
    return uploadsIn(entries, Encoding.DETECT).size() > 1;
  }

  private void gather(List<Node> entries, String section, int depth) {
    Map<Upload.Owner, List<Upload>> uploads = uploadsIn(entries, encoding);
    Set<Node> named =
        uploads.values().stream()
            .flatMap(List::stream)
            .map(Upload::entry)
            .collect(Collectors.toSet());
    List<Node> plain =
        new ArrayList<>(
            entries.stream().filter(entry -> counts(entry) && !named.contains(entry)).toList());
    if (!uploads.isEmpty()) {
      // Brightspace lists its download in this.
      plain.removeIf(entry -> entry.name().equals("index.html"));
    }
    if (uploads.isEmpty() && areProblems(plain)) {
      throw new UnusableInputException(
          "the submissions are named after problems, not people; give each person a folder, and name the folder that holds those");
    }
    for (List<Upload> owned : uploads.values()) {
      if (onlyLookLikeCanvas(owned, uploads.size() == 1)) {
        owned.stream().map(Upload::entry).filter(Roster::counts).forEach(plain::add);
      } else if (!TEST_STUDENT.matcher(owned.get(0).owner().name()).matches()) {
        add(owned);
      }
    }
    boolean alone = uploads.isEmpty() && plain.stream().filter(Roster::mayHoldCode).count() == 1;
    Set<String> taken = new HashSet<>();
    plain.sort(Comparator.comparingInt(Roster::claimToName));
    Set<Node> sections = section.isEmpty() ? new Sections(isProblem).among(plain) : Set.of();
    for (Node entry : plain) {
      if (entry instanceof Node.Folder folder && sections.contains(folder)) {
        gather(folder.children().get(), folder.name(), depth + 1);
      } else if (entry instanceof Node.Folder folder
          && depth < MAX_WRAPPERS
          && wraps(folder, alone && section.isEmpty())) {
        gather(folder.children().get(), section, depth + 1);
      } else if (entry instanceof Node.Folder) {
        taken.add(entry.name());
        addPlain(entry.name(), section, entry.named(""));
      } else if (!(alone && opensZips && gatherFromZip(entry))) {
        String stem = entry.stem().replaceFirst("(?i)(?<=.)\\.java$", "");
        addPlain(taken.add(stem) ? stem : entry.name(), section, entry);
      }
    }
  }

  /** Whether the entry is a ZIP of several people, who are then added. It stays in memory. */
  private boolean gatherFromZip(Node entry) {
    if (!(entry instanceof Node.File file)
        || !file.isZip()
        || file.size() > SourceSearch.MAX_ZIP_BYTES) {
      return false;
    }
    Roster inside = new Roster(false, encoding, isProblem);
    try {
      byte[] bytes = file.content().apply(SourceSearch.MAX_ZIP_BYTES);
      List<Node> top = ZipTree.top(Zip.of(bytes, file.name(), SourceSearch.ZIP_LIMITS, encoding));
      inside.gather(List.of(new Node.Folder(file.stem(), () -> top)), "", 0);
    } catch (UnusableInputException unreadable) {
      // As one person's, it gets a row with the reason.
      return false;
    }
    return inside.people.stream().filter(Person::mayHaveCode).count() > 1
        && people.addAll(inside.people);
  }

  /** Someone who uploaded nothing but a class file is still in the download. */
  private static Map<Upload.Owner, List<Upload>> uploadsIn(List<Node> entries, Encoding encoding) {
    UploadNames names = new UploadNames(entries, encoding);
    return entries.stream()
        .flatMap(entry -> names.read(entry).stream())
        .collect(Collectors.groupingBy(Upload::owner, LinkedHashMap::new, Collectors.toList()));
  }

  /** Such as q1 and q2, or NimGame.java and MisereNim.java, which are not two people. */
  private boolean areProblems(List<Node> entries) {
    List<Node> code = entries.stream().filter(Roster::mayHoldCode).toList();
    long problems = code.stream().filter(entry -> isProblem.test(entry.stem())).count();
    return problems > 1 && 2 * problems > code.size();
  }

  /** Such as hw_1_2_ann.java and hw_1_2_bob.java, which are not one person's files. */
  private boolean onlyLookLikeCanvas(List<Upload> owned, boolean onlyOwner) {
    List<Upload> numbered =
        owned.stream().filter(upload -> upload.number() != null && counts(upload.node())).toList();
    List<Node> latest =
        numbered.stream().filter(upload -> !upload.isReplacedIn(owned)).map(Upload::node).toList();
    return numbered.stream().map(Upload::number).distinct().count() < numbered.size()
        || (onlyOwner && latest.size() > 1 && !OneProgram.isIn(latest) && !areProblems(latest));
  }

  private void add(List<Upload> owned) {
    Upload.Owner owner = owned.get(0).owner();
    boolean late = owned.stream().anyMatch(Upload::late);
    people.add(
        new Person(
            new Student(owner.name(), owner.id(), late), "", Upload.filesOf(owned), encoding));
  }

  private void addPlain(String name, String section, Node files) {
    people.add(new Person(new Student(name, "", false), section, List.of(files), encoding));
  }

  /** Whether the folder holds people, and is not one person's. */
  private boolean wraps(Node.Folder folder, boolean alone) {
    List<Node> children = folder.children().get();
    if (namesSeveralPeople(children)) {
      return true;
    }
    List<Node> inside = children.stream().filter(Roster::counts).toList();
    if (!alone
        || inside.isEmpty()
        || (uploadsIn(children, encoding).isEmpty() && areProblems(inside))) {
      return false;
    }
    boolean nested =
        inside.size() == 1
            && inside.get(0) instanceof Node.Folder only
            && !only.name().equals("src");
    return nested || !uploadsIn(children, encoding).isEmpty() || !OneProgram.isIn(inside);
  }

  private static boolean counts(Node entry) {
    return !JunkFiles.is(entry.name());
  }

  static boolean mayHoldCode(Node entry) {
    return entry instanceof Node.Folder || entry.isJava() || entry.isZip();
  }

  /** Of ann/, ann.java, ann.zip and ann.pdf the first is "ann", and the rest keep their names. */
  private static int claimToName(Node entry) {
    return entry instanceof Node.Folder ? 0 : entry.isJava() ? 1 : entry.isZip() ? 2 : 3;
  }
}
