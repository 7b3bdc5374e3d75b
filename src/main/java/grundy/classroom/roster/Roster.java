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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Divides a download among people. In doubt it divides, so that no two are compiled together. */
final class Roster {
  private static final int MAX_WRAPPERS = 16;

  private final Encoding encoding;
  private final List<Person> people = new ArrayList<>();

  /** False inside a wrapping ZIP, so that only one is ever opened. */
  private final boolean opensZips;

  private Roster(boolean opensZips, Encoding encoding) {
    this.encoding = encoding;
    this.opensZips = opensZips;
  }

  static List<Person> of(List<Node> top, Encoding encoding) {
    Roster roster = new Roster(true, encoding);
    roster.gather(top, 0);
    roster.people.sort(Comparator.comparing(Person::student, Student.order()));
    return List.copyOf(roster.people);
  }

  /** Whether these entries are named for several people, as Moodle and Canvas name them. */
  static boolean namesSeveralPeople(List<Node> entries) {
    return uploadsIn(entries).size() > 1;
  }

  private void gather(List<Node> entries, int depth) {
    List<Node> plain = new ArrayList<>();
    for (Node entry : entries) {
      if (!JunkFiles.is(entry.name()) && Upload.of(entry).isEmpty()) {
        plain.add(entry);
      }
    }
    Map<Upload.Owner, List<Upload>> uploads = uploadsIn(entries);
    for (List<Upload> owned : uploads.values()) {
      if (onlyLookLikeCanvas(owned, uploads.size() == 1)) {
        owned.stream().map(Upload::entry).filter(Roster::counts).forEach(plain::add);
      } else {
        add(owned);
      }
    }
    boolean alone = uploads.isEmpty() && plain.stream().filter(Roster::mayHoldCode).count() == 1;
    Set<String> taken = new HashSet<>();
    plain.sort(Comparator.comparingInt(Roster::claimToName));
    for (Node entry : plain) {
      if (entry instanceof Node.Folder folder && depth < MAX_WRAPPERS && wraps(folder, alone)) {
        gather(folder.children().get(), depth + 1);
      } else if (entry instanceof Node.Folder) {
        taken.add(entry.name());
        people.add(new Person(entry.name(), "", false, List.of(entry.named("")), encoding));
      } else if (!(alone && opensZips && gatherFromZip(entry))) {
        String stem = entry.stem().replaceFirst("(?i)(?<=.)\\.java$", "");
        people.add(
            new Person(taken.add(stem) ? stem : entry.name(), "", false, List.of(entry), encoding));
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
    Roster inside = new Roster(false, encoding);
    try {
      byte[] bytes = file.content().apply(SourceSearch.MAX_ZIP_BYTES);
      List<Node> top = ZipTree.top(Zip.of(bytes, file.name(), SourceSearch.ZIP_LIMITS, encoding));
      inside.gather(List.of(new Node.Folder(file.stem(), () -> top)), 0);
    } catch (UnusableInputException unreadable) {
      // As one person's, it gets a row with the reason.
      return false;
    }
    return inside.people.stream().filter(Person::mayHaveCode).count() > 1
        && people.addAll(inside.people);
  }

  /** Someone who uploaded nothing but a class file is still in the download. */
  private static Map<Upload.Owner, List<Upload>> uploadsIn(List<Node> entries) {
    Map<Upload.Owner, List<Upload>> byOwner = new LinkedHashMap<>();
    for (Node entry : entries) {
      Optional<Upload> upload = entry.name().startsWith(".") ? Optional.empty() : Upload.of(entry);
      upload.ifPresent(
          each -> byOwner.computeIfAbsent(each.owner(), unused -> new ArrayList<>()).add(each));
    }
    return byOwner;
  }

  /** Such as hw_1_2_ann.java and hw_1_2_bob.java, which are not one person's files. */
  private static boolean onlyLookLikeCanvas(List<Upload> owned, boolean onlyOwner) {
    List<Upload> numbered =
        owned.stream().filter(upload -> upload.number() != null && counts(upload.node())).toList();
    return numbered.stream().map(Upload::number).distinct().count() < numbered.size()
        || (onlyOwner && numbered.size() > 1 && !OneProgram.isIn(latest(numbered)));
  }

  private void add(List<Upload> owned) {
    Upload.Owner owner = owned.get(0).owner();
    boolean late = owned.stream().anyMatch(Upload::late);
    people.add(new Person(owner.name(), owner.id(), late, latest(owned), encoding));
  }

  /** The files, with any that was uploaded again closed. */
  private static List<Node> latest(List<Upload> owned) {
    List<Node> files = new ArrayList<>();
    for (Upload upload : owned) {
      Upload last =
          owned.stream()
              .filter(
                  other -> other.number() != null && other.firstName().equals(upload.firstName()))
              .max(Comparator.comparing(other -> Objects.requireNonNull(other.number())))
              .orElse(upload);
      files.add(
          last.equals(upload)
              ? upload.node()
              : new Node.Closed(
                  upload.node().name(), "was uploaded again, as " + last.node().name()));
    }
    return files;
  }

  /** Whether the folder holds people, and is not one person's. */
  private static boolean wraps(Node.Folder folder, boolean alone) {
    List<Node> children = folder.children().get();
    if (namesSeveralPeople(children)) {
      return true;
    }
    List<Node> inside = children.stream().filter(Roster::counts).toList();
    if (!alone || inside.isEmpty()) {
      return false;
    }
    boolean nested =
        inside.size() == 1
            && inside.get(0) instanceof Node.Folder only
            && !only.name().equals("src");
    return nested || !uploadsIn(children).isEmpty() || !OneProgram.isIn(inside);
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
