package grundy.engine.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.engine.process.Supervised.Usage;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A process with its descendants and the rest of its session, as /proc shows them. */
public final class ProcessTree {
  /** Linux reports CPU time in hundredths of a second, whatever its own tick. */
  public static final int MILLIS_PER_TICK = 10;

  private final long rootPid;
  private final int shellDepth;

  /**
   * Parents come first, so a child that is reaped during a sample is missed, never counted twice.
   */
  private final Map<Long, Member> members = new LinkedHashMap<>();

  private Set<String> seen = Set.of();
  private long cpuMillis;
  private long peakMemoryKib;

  ProcessTree(long rootPid, int shellDepth) {
    this.rootPid = rootPid;
    this.shellDepth = shellDepth;
    Stat root = Stat.of("/proc/" + rootPid);
    if (root != null) {
      members.put(rootPid, new Member(root.startTime(), 0));
    }
  }

  /** Lists /proc, because not every kernel has its "children" files. Reads each process once. */
  synchronized void discover() {
    Set<String> listed = new HashSet<>(list("/proc"));
    List<Stat> newcomers = new ArrayList<>();
    for (String name : listed) {
      if (!seen.contains(name) && Character.isDigit(name.charAt(0))) {
        Stat stat = Stat.of("/proc/" + name);
        if (stat != null && !members.containsKey(stat.pid())) {
          newcomers.add(stat);
        }
      }
    }
    seen = listed;
    do {
      adoptChildren(newcomers);
    } while (adoptOrphan(newcomers));
  }

  private void adoptChildren(List<Stat> newcomers) {
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Iterator<Stat> each = newcomers.iterator(); each.hasNext(); ) {
        Stat stat = each.next();
        Member parent = members.get(stat.parent());
        if (parent != null) {
          members.put(stat.pid(), new Member(stat.startTime(), parent.depth + 1));
          each.remove();
          grew = true;
        }
      }
    }
  }

  private boolean adoptOrphan(List<Stat> newcomers) {
    Stat oldest = null;
    for (Stat stat : newcomers) {
      if (stat.session() == rootPid && (oldest == null || stat.startTime() < oldest.startTime())) {
        oldest = stat;
      }
    }
    if (oldest == null) {
      return false;
    }
    members.put(oldest.pid(), new Member(oldest.startTime(), shellDepth + 2));
    return newcomers.remove(oldest);
  }

  synchronized Usage sample() {
    long ticks = 0;
    long residentKib = 0;
    int tasks = 0;
    for (Iterator<Map.Entry<Long, Member>> each = members.entrySet().iterator(); each.hasNext(); ) {
      Map.Entry<Long, Member> entry = each.next();
      Member member = entry.getValue();
      if (member.depth < shellDepth) {
        continue;
      }
      Stat stat = statOf(entry.getKey(), member);
      if (stat == null) {
        each.remove();
        continue;
      }
      ticks += stat.cpuTicks();
      tasks += stat.threads();
      // A process shares its parent's memory until it has exec'd, so leave a new one out once.
      if (member.depth > shellDepth && member.sampledBefore) {
        String status = read("/proc/" + stat.pid() + "/status");
        residentKib += kib(status, "VmRSS:");
        peakMemoryKib = Math.max(peakMemoryKib, kib(status, "VmHWM:"));
      }
      member.sampledBefore = true;
    }
    cpuMillis = Math.max(cpuMillis, ticks * MILLIS_PER_TICK);
    peakMemoryKib = Math.max(peakMemoryKib, residentKib);
    return new Usage(cpuMillis, peakMemoryKib, tasks);
  }

  synchronized boolean isIdle() {
    for (long pid : members.keySet()) {
      String tasks = "/proc/" + pid + "/task/";
      for (String task : list(tasks)) {
        Stat stat = Stat.of(tasks + task);
        // R also stands for waiting for a core, and D for waiting for the disk.
        if (stat != null && (stat.state() == 'R' || stat.state() == 'D')) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * The kernel names the function in which a thread sleeps: pipe_read, anon_pipe_write or the like.
   */
  synchronized boolean waitsOnPipe() {
    for (Map.Entry<Long, Member> member : members.entrySet()) {
      String tasks = "/proc/" + member.getKey() + "/task/";
      if (member.getValue().depth > shellDepth
          && list(tasks).stream()
              .anyMatch(task -> read(tasks + task + "/wchan").contains("pipe"))) {
        return true;
      }
    }
    return false;
  }

  /** Kills what runs below the shell. */
  void killProgram() {
    killFromDepth(shellDepth + 1);
  }

  void killAll() {
    killFromDepth(0);
  }

  private synchronized void killFromDepth(int depth) {
    for (Map.Entry<Long, Member> entry : members.entrySet()) {
      if (entry.getValue().depth >= depth && statOf(entry.getKey(), entry.getValue()) != null) {
        ProcessHandle.of(entry.getKey()).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  /** Null once the member is gone, even if another process has taken its number. */
  private static @Nullable Stat statOf(long pid, Member member) {
    Stat stat = Stat.of("/proc/" + pid);
    return stat != null && stat.startTime() == member.startTime ? stat : null;
  }

  private static long kib(String status, String label) {
    int start = status.indexOf("\n" + label);
    if (start < 0) {
      return 0;
    }
    start += 1 + label.length();
    return Long.parseLong(status.substring(start, status.indexOf("kB", start)).strip());
  }

  private static List<String> list(String folder) {
    String[] names = new File(folder).list();
    return names == null ? List.of() : Arrays.asList(names);
  }

  /** A small file of /proc, or nothing if its process is gone. */
  public static String read(String path) {
    try (InputStream in = new FileInputStream(path)) {
      byte[] bytes = new byte[4096];
      return new String(bytes, 0, Math.max(0, in.read(bytes)), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }

  private static final class Member {
    final long startTime;
    final int depth;
    boolean sampledBefore;

    Member(long startTime, int depth) {
      this.startTime = startTime;
      this.depth = depth;
    }
  }

  /** The CPU time includes that of the children that the process has reaped. */
  private record Stat(
      long pid, char state, long parent, long session, long cpuTicks, int threads, long startTime) {

    static @Nullable Stat of(String folder) {
      String line = read(folder + "/stat");
      // The name before the last parenthesis is the program's to choose, and can hold anything.
      int nameEnd = line.lastIndexOf(')');
      if (nameEnd < 0) {
        return null;
      }
      String[] fields = line.substring(nameEnd + 2).split(" ", 21);
      long ticks = 0;
      for (int field = 11; field <= 14; field++) {
        ticks += Long.parseLong(fields[field]);
      }
      return new Stat(
          Long.parseLong(line.substring(0, line.indexOf(' '))),
          fields[0].charAt(0),
          Long.parseLong(fields[1]),
          Long.parseLong(fields[3]),
          ticks,
          Integer.parseInt(fields[17]),
          Long.parseLong(fields[19]));
    }
  }
}
