package grundy.engine.run.child;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Ends the sharing of a JVM just before a program would see an identity hash, which depends on all
 * that the JVM did before. There are three ways: {@code hashCode}, {@code toString}, and the order
 * of a hash table. The class comes with the program, so it is loaded anew for each run.
 */
public final class IdentityGuard {
  private static final String HASH = "hashCode";

  /** A table turns a bucket of so many keys into a tree, and breaks ties there by identity hash. */
  private static final int TREE_KEYS = 8;

  /** A smaller table grows instead. */
  private static final int TREE_TABLE = 64;

  private static final Map<Object, Object> TABLE_OF_VIEW =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private static final Map<Class<?>, Method> HASH_METHODS = new ConcurrentHashMap<>();
  private static final Map<Class<?>, Method> TEXT_METHODS = new ConcurrentHashMap<>();
  private static final Map<Class<?>, List<Field>> RECORD_FIELDS = new ConcurrentHashMap<>();

  private IdentityGuard() {}

  /** Before a call of {@code method}, hashCode or toString, on this value. */
  public static void value(@Nullable Object value, String method)
      throws ReflectiveOperationException {
    if (value == null || isPlain(value)) {
      return;
    }
    Method found = find(value.getClass(), method);
    Class<?> declaring = found.getDeclaringClass();
    if (declaring == Object.class && !method.equals(HASH)) {
      value(value, HASH);
    } else if (declaring == Object.class
        || declaring == Thread.class
        || (declaring == Enum.class && method.equals(HASH))) {
      SharedCalls.refuse("");
    } else if (!isOwn(found) || (declaring.isRecord() && Modifier.isFinal(found.getModifiers()))) {
      // The program's own methods have guards inside, but for those that javac gives a record.
      if (!method.equals(HASH)) {
        order(value, "");
      }
      for (Object part : partsOf(value)) {
        value(part, method);
      }
    }
  }

  public static void elements(@Nullable Object array, String method)
      throws ReflectiveOperationException {
    if (array instanceof Object[] elements) {
      for (Object element : elements) {
        value(element, method);
      }
    }
  }

  public static void deepElements(@Nullable Object value, String method)
      throws ReflectiveOperationException {
    if (value instanceof Object[] elements) {
      for (Object element : elements) {
        deepElements(element, method);
      }
    } else if (value != null && !value.getClass().isArray()) {
      value(value, method);
    }
  }

  /** The conversion %h prints a hash code. */
  public static void format(@Nullable Object format, String unused) {
    if (format instanceof String text
        && (text.indexOf('h') >= 0 || text.indexOf('H') >= 0)
        && text.matches("(?is).*%[^a-z%]*h.*")) {
      SharedCalls.refuse("");
    }
  }

  /** After a call that gave a view, whose table may get its keys only later. */
  public static void view(Object view, Object source, String unused) {
    Object table = TABLE_OF_VIEW.getOrDefault(source, source);
    if (isHashTable(table) || isSalted(table)) {
      TABLE_OF_VIEW.put(view, table);
    }
  }

  /** Before a call that walks this collection, which may be a hash table or a view of one. */
  public static void order(@Nullable Object walked, String unused)
      throws ReflectiveOperationException {
    Object table =
        walked == null || walked instanceof List
            ? null
            : TABLE_OF_VIEW.getOrDefault(walked, walked);
    if (table == null || !(isHashTable(table) || isSalted(table))) {
      return;
    }
    refuseOwnWalk(table);
    Collection<?> keys = table instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) table;
    if (keys.size() < 2) {
      return;
    }
    boolean plain = true;
    for (Object key : keys) {
      plain &= key == null || isPlain(key);
      value(key, HASH);
    }
    if (isSalted(table) || (!plain && keys.size() >= TREE_KEYS && tieInALargeBucket(keys))) {
      SharedCalls.refuse("");
    }
  }

  /** Counted in half the buckets that so many keys need, as the table was before it last grew. */
  private static boolean tieInALargeBucket(Collection<?> keys) {
    int[] sizes = new int[Math.max(TREE_TABLE, Integer.highestOneBit(keys.size()))];
    boolean[] tied = new boolean[sizes.length];
    Set<Integer> hashes = new HashSet<>();
    for (Object key : keys) {
      int hash = Objects.hashCode(key);
      int bucket = (hash ^ (hash >>> 16)) & (sizes.length - 1);
      tied[bucket] |= !hashes.add(hash);
      if (++sizes[bucket] >= TREE_KEYS && tied[bucket]) {
        return true;
      }
    }
    return false;
  }

  /** Hashed and printed by value, and comparable, so that no tie is left to an identity hash. */
  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Character
        || value instanceof Double
        || value instanceof Boolean
        || value instanceof Float
        || value instanceof Short
        || value instanceof Byte;
  }

  private static boolean isHashTable(Object value) {
    return (value instanceof HashMap && !(value instanceof LinkedHashMap))
        || (value instanceof HashSet && !(value instanceof LinkedHashSet))
        || value instanceof Hashtable
        || value instanceof ConcurrentHashMap;
  }

  /** The order of Set.of and Map.of changes with each JVM, whatever the keys. */
  private static boolean isSalted(Object value) {
    String type = value.getClass().getName();
    return type.startsWith("java.util.ImmutableCollections$Set")
        || type.startsWith("java.util.ImmutableCollections$Map");
  }

  /** The values that the JDK's or javac's hashCode and toString are made from. */
  private static Collection<?> partsOf(Object value) throws ReflectiveOperationException {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof Record) {
      for (Field field : referenceFields(value.getClass())) {
        parts.add(field.get(value));
      }
    } else if (value instanceof Collection<?> collection) {
      refuseOwnWalk(value);
      return collection;
    } else if (value instanceof Map<?, ?> map) {
      refuseOwnWalk(value);
      return map.entrySet();
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return Arrays.asList(entry.getKey(), entry.getValue());
    } else if (value instanceof Optional<?> optional) {
      parts.add(optional.orElse(null));
    }
    return parts;
  }

  /** A guard's walk must not run the program's code, which a fresh JVM would not run. */
  private static void refuseOwnWalk(Object container) {
    for (Class<?> type = container.getClass();
        !type.getModule().isNamed();
        type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (List.of("size", "iterator", "keySet", "entrySet").contains(method.getName())) {
          SharedCalls.refuse("");
        }
      }
    }
  }

  private static List<Field> referenceFields(Class<?> record) {
    List<Field> fields = RECORD_FIELDS.get(record);
    if (fields == null) {
      fields = new ArrayList<>();
      for (Field field : record.getDeclaredFields()) {
        if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
      RECORD_FIELDS.put(record, fields);
    }
    return fields;
  }

  private static Method find(Class<?> type, String name) throws NoSuchMethodException {
    Map<Class<?>, Method> known = name.equals(HASH) ? HASH_METHODS : TEXT_METHODS;
    Method method = known.get(type);
    if (method == null) {
      method = type.getMethod(name);
      known.put(type, method);
    }
    return method;
  }

  private static boolean isOwn(Method method) {
    return !method.getDeclaringClass().getModule().isNamed();
  }
}
