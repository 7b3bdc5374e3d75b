package grundy.classroom.roster;

import grundy.io.archive.Zip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An archive as nodes. Nothing is unpacked to disk. */
final class ZipTree {
  private ZipTree() {}

  static List<Node> top(Zip zip) {
    return children(zip, zip.entries(), 0);
  }

  /** The nodes of entries whose names all share their first {@code start} characters. */
  private static List<Node> children(Zip zip, List<Zip.Entry> entries, int start) {
    Map<String, List<Zip.Entry>> byName = new TreeMap<>();
    for (Zip.Entry entry : entries) {
      if (entry.name().length() > start) {
        int slash = entry.name().indexOf('/', start);
        String name = entry.name().substring(start, slash < 0 ? entry.name().length() : slash);
        byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(entry);
      }
    }
    List<Node> nodes = new ArrayList<>();
    byName.forEach((name, group) -> nodes.add(node(zip, name, group, start + name.length())));
    return nodes;
  }

  private static Node node(Zip zip, String name, List<Zip.Entry> group, int end) {
    Zip.Entry first = group.get(0);
    return switch (first.name().length() > end ? Zip.Kind.FOLDER : first.kind()) {
      case FOLDER -> new Node.Folder(name, () -> children(zip, group, end + 1));
      case FILE -> new Node.File(name, first.size(), most -> zip.read(first));
      case LINK -> Node.Closed.link(name);
    };
  }
}
