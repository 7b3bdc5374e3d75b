package grundy.engine.run;

import grundy.engine.run.ValueFlow.Assignment;
import grundy.engine.run.ValueFlow.Call;
import grundy.engine.run.ValueFlow.Reference;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides whether a program might see an identity hash, which depends on all that its JVM did
 * before. There are three ways: {@code hashCode}, {@code toString}, and the order of a hash table.
 *
 * <p>Values are judged by their static types. An {@code Object}, and an element of a collection,
 * may be of any type that the program anywhere erases to {@code Object}.
 */
final class IdentityHashes {
  private static final Type OBJECT = Type.getType(Object.class);

  /** Keys that a hash table orders by value. It breaks a tie of any others by identity hash. */
  private static final Set<String> PLAIN =
      words("String Integer Long Short Byte Character Boolean Double Float BigInteger");

  private static final Set<String> HASH_TABLES =
      words("Set Map HashSet HashMap Hashtable AbstractSet AbstractMap");
  private static final Set<String> HASHED_BY_ELEMENTS =
      words(
          "Object List ArrayList LinkedList Vector Stack AbstractList LinkedHashSet LinkedHashMap"
              + " TreeSet TreeMap SortedSet SortedMap NavigableSet NavigableMap Map$Entry Optional"
              + " AbstractMap$SimpleEntry AbstractMap$SimpleImmutableEntry");
  private static final Set<String> PRINTED_BY_ELEMENTS =
      words("Collection Queue Deque ArrayDeque PriorityQueue EnumSet EnumMap");
  private static final Set<String> HASHED_BY_VALUE = words("BigDecimal BitSet");
  private static final Set<String> PRINTED_BY_VALUE =
      words(
          "StringBuilder StringBuffer StringJoiner StringWriter Enum Throwable Error AtomicBoolean"
              + " AtomicInteger AtomicLong OptionalInt OptionalLong OptionalDouble");

  private static final Set<String> HASHING = words("hashCode hash deepHashCode");
  private static final Set<String> PRINTING =
      words(
          "toString deepToString valueOf print println printf format formatted append insert"
              + " makeConcat makeConcatWithConstants");
  private static final Set<String> INSERTING =
      words("add put putIfAbsent compute computeIfAbsent merge");
  private static final Set<String> ORDER_FREE =
      words(
          "<init> get getOrDefault contains containsKey remove replace computeIfPresent size"
              + " isEmpty clear equals");
  private static final Set<String> COLLECTING =
      words("toSet toMap toCollection toConcurrentMap groupingBy groupingByConcurrent");

  /** With Set.of and Map.of, these make tables whose order changes with each JVM. */
  private static final Set<String> SALTING = words("toUnmodifiableSet toUnmodifiableMap");

  /** These put objects of the JDK's own making, which have identity hashes, into a stream. */
  private static final Set<String> HIDING =
      words("results findAll supplier summarizingInt summarizingLong summarizingDouble");

  private final ProgramClasses classes;
  private final ValueFlow flow;
  private final Set<Type> erased = new HashSet<>();
  private final Set<Type> hashed = new HashSet<>();
  private final Set<Type> printed = new HashSet<>();
  private final Set<Type> keys = new HashSet<>();
  private boolean salted;
  private boolean readsOrder;

  IdentityHashes(ProgramClasses classes, ValueFlow flow) {
    this.classes = classes;
    this.flow = flow;
    for (Assignment assignment : flow.assignments) {
      assign(assignment.value().types, assignment.declared());
    }
    flow.calls.forEach(this::addCall);
  }

  boolean mayBeSeen() {
    return (readsOrder && !isOrderFixed())
        || !areStable(hashed, "hashCode", new HashSet<>())
        || !areStable(printed, "toString", new HashSet<>());
  }

  private void addCall(Call call) {
    String name = call.name();
    if (call.arguments().isEmpty() && (name.equals("hashCode") || name.equals("toString"))) {
      (name.equals("hashCode") ? hashed : printed).addAll(call.receiver().types);
      return;
    }
    String owner = jdkName(Type.getObjectType(call.owner()));
    if (owner.equals("ObjectMethods")) {
      return; // A record's generated methods are judged where they are called.
    }
    boolean own = classes.declares(call.owner(), name, call.descriptor());
    boolean prints = !own && (PRINTING.contains(name) || owner.equals("AssertionError"));
    Type[] parameters = Type.getArgumentTypes(call.descriptor());
    for (int i = 0; i < parameters.length; i++) {
      Reference argument = call.arguments().get(i);
      Set<Type> values =
          parameters[i].getSort() == Type.ARRAY && !name.startsWith("makeConcat")
              ? flow.elements(argument)
              : argument.types;
      if (!own && HASHING.contains(name)) {
        hashed.addAll(values);
      } else if (prints && !parameters[i].getClassName().matches(".*\\.(Locale|Class)")) {
        printed.addAll(values);
      } else if (name.equals("arraycopy") && !own) {
        assign(flow.elements(argument), OBJECT);
      } else {
        assign(argument.types, parameters[i]);
        readsOrder |= !own && hasHashTable(argument.types);
      }
    }
    if (!own) {
      addJdkCall(owner, call);
    }
  }

  private void addJdkCall(String owner, Call call) {
    String name = call.name();
    boolean table = HASH_TABLES.contains(owner);
    boolean mayBeTable = table || owner.equals("Collection") || owner.equals("Collections");
    if (mayBeTable && INSERTING.contains(name)) {
      keys.addAll(call.arguments().get(0).types);
      return;
    }
    boolean copies = table && name.equals("<init>") && call.descriptor().startsWith("(L");
    if (copies || COLLECTING.contains(name) || (mayBeTable && name.matches("(add|put)All"))) {
      keys.add(OBJECT);
    }
    if (HIDING.contains(name)) {
      erased.add(Type.getObjectType(call.owner()));
    }
    if (name.matches("printf|format|formatted") && mayFormatHash(call)) {
      hashed.add(OBJECT);
    }
    salted |= SALTING.contains(name) || (table && name.matches("of|ofEntries|copyOf"));
    readsOrder |=
        COLLECTING.contains(name)
            || SALTING.contains(name)
            || (hasHashTable(call.receiver().types) && !ORDER_FREE.contains(name));
  }

  /** The conversion %h prints a hash code. The format comes just before the values. */
  private static boolean mayFormatHash(Call call) {
    int index = call.arguments().size() - 2;
    Reference format = index < 0 ? call.receiver() : call.arguments().get(index);
    return !(format.origin instanceof String text) || text.matches("(?is).*%[^a-z%]*h.*");
  }

  /** Notes what is forgotten when values are known only as the declared type. */
  private void assign(Set<Type> types, Type declared) {
    for (Type type : types) {
      if (type.getSort() == Type.ARRAY && declared.getSort() == Type.ARRAY) {
        assign(Set.of(component(type)), component(declared));
      } else if (!type.equals(declared)) {
        boolean ownCollection =
            classes.find(type.getInternalName()) != null && isCollection(jdkName(declared));
        if (declared.equals(OBJECT)
            || (ownCollection && declared.getClassName().startsWith("java."))) {
          erased.add(type);
        }
        readsOrder |= hasHashTable(Set.of(type)) && !hasHashTable(Set.of(declared));
      }
    }
  }

  private boolean isOrderFixed() {
    Set<Type> all = new HashSet<>(keys);
    if (all.remove(OBJECT)) {
      all.addAll(erased);
    }
    return !salted && all.stream().allMatch(type -> PLAIN.contains(jdkName(type)));
  }

  /** Whether the method, hashCode or toString, gives the same in every JVM for all these types. */
  private boolean areStable(Set<Type> types, String method, Set<String> visited) {
    for (Type type : types) {
      if (visited.add(method + type) && !isStable(type, method, visited)) {
        return false;
      }
    }
    return true;
  }

  private boolean isStable(Type type, String method, Set<String> visited) {
    boolean text = method.equals("toString");
    String name = jdkName(type);
    ClassNode own = classes.find(type.getInternalName());
    if (own != null) {
      if (classes.declares(own.name, method, text ? "()Ljava/lang/String;" : "()I")) {
        return areStable(componentsUsedBy(own, method), method, visited);
      } else if (name.equals("Object")) {
        return text && areStable(Set.of(type), "hashCode", visited);
      }
    }
    if (HASH_TABLES.contains(name)
        || HASHED_BY_ELEMENTS.contains(name)
        || (text && isCollection(name))) {
      return (!text || !HASH_TABLES.contains(name) || isOrderFixed())
          && areStable(erased, method, visited);
    }
    return PLAIN.contains(name)
        || HASHED_BY_VALUE.contains(name)
        || (text && (PRINTED_BY_VALUE.contains(name) || name.endsWith("Exception")));
  }

  /** The fields of a record, if the compiler wrote this method. Other code is judged as calls. */
  private static Set<Type> componentsUsedBy(ClassNode node, String name) {
    Set<Type> components = new HashSet<>();
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode generated && generated.name.equals(name)) {
          for (FieldNode field : node.fields) {
            components.add(Type.getType(field.desc));
          }
        }
      }
    }
    components.removeIf(type -> type.getSort() < Type.ARRAY);
    return components;
  }

  private boolean hasHashTable(Set<Type> types) {
    for (Type type : types) {
      if (HASH_TABLES.contains(jdkName(type))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCollection(String name) {
    return HASH_TABLES.contains(name)
        || HASHED_BY_ELEMENTS.contains(name)
        || PRINTED_BY_ELEMENTS.contains(name);
  }

  /** The simple name of the type's nearest JDK class, or "" for an array or a primitive. */
  private String jdkName(Type type) {
    String name = type.getSort() == Type.OBJECT ? classes.jdkAncestor(type.getInternalName()) : "";
    return name.substring(name.lastIndexOf('/') + 1);
  }

  private static Type component(Type array) {
    return Type.getType(array.getDescriptor().substring(1));
  }

  private static Set<String> words(String names) {
    return Set.of(names.split(" ", -1));
  }
}
