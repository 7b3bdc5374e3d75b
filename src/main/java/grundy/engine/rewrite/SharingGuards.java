package grundy.engine.rewrite;

import grundy.engine.rewrite.JdkCall.Receiver;
import grundy.engine.run.child.IdentityGuard;
import grundy.engine.run.child.SharedCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Guards each call by which a program could tell a shared JVM from a fresh one, or leave something
 * there for its next run.
 */
public final class SharingGuards {
  private static final Set<String> HASHING = Set.of("hashCode", "hash", "deepHashCode");
  private static final Set<String> PRINTING =
      words("toString deepToString valueOf print println printf format formatted append insert");
  private static final Set<String> PRINTABLE =
      words("java/lang/Object [Ljava/lang/Object; java/lang/CharSequence");

  /** The types under which a program can hold a hash table, or a view of one. */
  private static final Set<String> TABLES =
      words(
          "java/lang/Iterable java/util/Collection java/util/Set java/util/Map java/util/HashSet"
              + " java/util/HashMap java/util/Hashtable java/util/AbstractSet java/util/AbstractMap");

  private static final Set<String> VIEWING =
      words(
          "keySet values entrySet newSetFromMap unmodifiableCollection unmodifiableSet"
              + " unmodifiableMap synchronizedCollection synchronizedSet synchronizedMap"
              + " checkedCollection checkedSet checkedMap");

  /** Methods that do the same whatever the order of the table that they are called on. */
  private static final Set<String> ORDER_FREE =
      words(
          "add addAll put putAll putIfAbsent compute computeIfAbsent computeIfPresent merge get"
              + " getOrDefault contains containsAll containsKey containsValue remove removeAll"
              + " retainAll replace size isEmpty clear clone equals hashCode");

  private static final Pattern READING_FILES =
      Pattern.compile("java/(io/File(InputStream|Reader)?|util/Scanner|nio/file/Files)");
  private static final Set<String> WALL_CLOCK = words("currentTimeMillis now");
  private static final Set<String> HEAP = words("totalMemory freeMemory");

  private SharingGuards() {}

  /** Nothing if guards are not enough. */
  public static Optional<Program> forSubmission(Program program) {
    List<CallGuard> used = new ArrayList<>();
    Optional<Program> guarded =
        guarded(
            program,
            call -> {
              List<CallGuard> guards = ofSubmission(call);
              used.addAll(guards);
              return guards;
            });
    try {
      return used.stream().anyMatch(guard -> guard.method().startsWith("read"))
          ? guarded.map(DecisionGuards::guarded)
          : guarded;
    } catch (IndexOutOfBoundsException tooLarge) {
      return Optional.empty();
    }
  }

  /** A helper is not judged, so it may see the clock and identity hashes, and open files. */
  public static Optional<Program> forHelper(Program program) {
    return guarded(program, SharingGuards::ofHelper);
  }

  private static List<CallGuard> ofHelper(JdkCall call) {
    List<CallGuard> guards = new ArrayList<>(ofEnding(call, AllowList.allowsHelper(call)));
    guards.addAll(ofDescriptors(call));
    return guards;
  }

  private static List<CallGuard> ofDescriptors(JdkCall call) {
    return call.operandsOf(Set.of("java/io/FileDescriptor")).stream()
        .map(operand -> CallGuard.replacing(operand, SharedCalls.class, "descriptor", ""))
        .toList();
  }

  private static Optional<Program> guarded(
      Program program, Function<JdkCall, List<CallGuard>> rules) {
    try {
      ProgramClasses classes = new ProgramClasses(program);
      for (ClassNode node : classes.own()) {
        if (!canBeGuarded(node, classes)) {
          return Optional.empty();
        }
      }
      return Optional.of(
          GuardRewriter.rewrite(classes, rules, SharedCalls.class, IdentityGuard.class));
    } catch (IllegalArgumentException | IndexOutOfBoundsException newerThanAsmOrTooLarge) {
      return Optional.empty();
    }
  }

  private static boolean canBeGuarded(ClassNode node, ProgramClasses classes) {
    for (String implemented : node.interfaces) {
      // A call through one of the program's own interfaces could reach any inherited JDK method.
      boolean own = classes.find(implemented) != null;
      if (!AllowList.isWhole(own ? classes.jdkAncestor(node.name) : implemented)) {
        return false;
      }
    }
    for (MethodNode method : node.methods) {
      if ((method.access & Opcodes.ACC_NATIVE) != 0 || method.name.equals("finalize")) {
        return false;
      }
    }
    return true;
  }

  /** The guard of a call that ends the run, or the sharing. */
  private static List<CallGuard> ofEnding(JdkCall call, boolean allowed) {
    if (call.member().equals("java/lang/System.exit")) {
      return List.of(CallGuard.inspecting(0, SharedCalls.class, "exit", ""));
    }
    return allowed ? List.of() : List.of(CallGuard.before(SharedCalls.class, "refuse", ""));
  }

  private static List<CallGuard> ofSubmission(JdkCall call) {
    List<CallGuard> guards = new ArrayList<>(ofEnding(call, AllowList.allows(call)));
    if (!guards.isEmpty()) {
      return guards;
    }
    guards.addAll(ofDescriptors(call));
    String use = READING_FILES.matcher(call.owner()).matches() ? "look" : "open";
    if (call.opensNamedFile()) {
      guards.add(CallGuard.inspecting(0, SharedCalls.class, use, ""));
    } else if (call.owner().equals("java/io/File")
        ? call.isReceiver(0)
        : !call.owner().startsWith("java/nio/file/Path")) {
      for (int file : call.fileOperands()) {
        guards.add(CallGuard.inspecting(file, SharedCalls.class, use, ""));
      }
    }
    if (call.member().equals("java/lang/System.nanoTime")) {
      guards.add(CallGuard.before(SharedCalls.class, "readClock", "elapsed"));
    } else if (WALL_CLOCK.contains(call.name()) || call.member().equals("java/util/Date.<init>")) {
      guards.add(CallGuard.before(SharedCalls.class, "readClock", "wall"));
    } else if (HEAP.contains(call.name())) {
      guards.add(CallGuard.before(SharedCalls.class, "readWarmth", ""));
    } else if (call.member().equals("java/lang/System.getProperty")) {
      guards.add(CallGuard.inspecting(0, SharedCalls.class, "property", ""));
    }
    if (HASHING.contains(call.name())) {
      addValueGuards(call, "hashCode", guards);
    } else if (PRINTING.contains(call.name()) || call.owner().equals("java/lang/AssertionError")) {
      addValueGuards(call, "toString", guards);
    } else {
      addOrderGuards(call, guards);
    }
    return guards;
  }

  /** For each value whose {@code method}, hashCode or toString, the call may use. */
  private static void addValueGuards(JdkCall call, String method, List<CallGuard> guards) {
    if (call.receiver() == Receiver.SUPER && call.name().equals(method)) {
      guards.add(CallGuard.before(SharedCalls.class, "refuse", ""));
    } else if (call.receiver() == Receiver.OBJECT && call.name().equals(method)) {
      if (!call.owner().startsWith("java/lang/String")) {
        guards.add(CallGuard.inspecting(0, IdentityGuard.class, "value", method));
      }
      return;
    }
    for (int operand : call.operandsOf(PRINTABLE)) {
      boolean array = call.operands().get(operand).getDescriptor().startsWith("[");
      String look = !array ? "value" : call.name().startsWith("deep") ? "deepElements" : "elements";
      guards.add(CallGuard.inspecting(operand, IdentityGuard.class, look, method));
      if (array && call.name().matches("printf|format|formatted")) {
        guards.add(CallGuard.inspecting(operand - 1, IdentityGuard.class, "format", ""));
      }
    }
  }

  private static void addOrderGuards(JdkCall call, List<CallGuard> guards) {
    List<Integer> tables = call.operandsOf(TABLES);
    // An interface of the program's own shows as Object, and may extend Set.
    if (call.receiver() == Receiver.OBJECT && call.owner().equals("java/lang/Object")) {
      tables.add(0);
    }
    for (int table : tables) {
      boolean target =
          call.isReceiver(table) || call.member().equals("java/util/Collections.addAll");
      if (VIEWING.contains(call.name())) {
        guards.add(CallGuard.following(table, IdentityGuard.class, "view", ""));
      } else if (!target || !ORDER_FREE.contains(call.name())) {
        guards.add(CallGuard.inspecting(table, IdentityGuard.class, "order", ""));
      }
    }
  }

  private static Set<String> words(String names) {
    return Set.of(names.split(" ", -1));
  }
}
