package grundy.io.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.archive.Zip.Entry;
import grundy.io.archive.Zip.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns an archive's links into copies of what they point to, so that no link is ever made. */
final class Links {
  private static final int MAX_HOPS = 16;
  private static final int MAX_TARGET_BYTES = 4096;

  private final Zip zip;
  private final ZipLimits limits;
  private final NavigableMap<String, Entry> stored = new TreeMap<>();
  private final SortedMap<String, Entry> placed = new TreeMap<>();
  private long bytes;

  private Links(Zip zip, ZipLimits limits) {
    this.zip = zip;
    this.limits = limits;
    zip.entries().forEach(entry -> stored.put(entry.name(), entry));
  }

  /** The file or folder that belongs at each name. The copies count towards the limits. */
  static SortedMap<String, Entry> resolve(Zip zip, ZipLimits limits) {
    Links links = new Links(zip, limits);
    links.stored.forEach((name, entry) -> links.place(name, entry, 0));
    return links.placed;
  }

  private void place(String name, Entry entry, int hops) {
    if (entry.kind() != Kind.LINK) {
      bytes += entry.size();
      placed.put(name, entry);
      if (bytes > limits.bytes()) {
        throw zip.tooLarge(name);
      } else if (placed.size() > limits.entries()) {
        throw zip.tooMany();
      }
      return;
    }
    String target = targetOf(entry);
    Entry direct = stored.get(target);
    SortedMap<String, Entry> under = stored.subMap(target + "/", target + "0");
    if (hops == MAX_HOPS || (direct == null && under.isEmpty())) {
      throw refusal(entry, "leads to no file in it");
    } else if (direct != null) {
      place(name, direct, hops + 1);
    }
    under.forEach((inner, each) -> place(name + inner.substring(target.length()), each, hops + 1));
  }

  private String targetOf(Entry link) {
    String written = link.size() > MAX_TARGET_BYTES ? "/" : new String(zip.read(link), UTF_8);
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (link.name() + "/../" + written).split("/", -1)) {
      if (written.startsWith("/") || (part.equals("..") && parts.pollLast() == null)) {
        throw refusal(link, "leads out of it");
      } else if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }

  private RuntimeException refusal(Entry link, String fault) {
    return zip.refusal(
        "holds the link "
            + Zip.quoted(link.name())
            + ", which "
            + fault
            + "; put the file itself in its place");
  }
}
