package grundy.engine.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows calls through a submission's class files. Methods are told apart by name alone, so it
 * errs towards reaching too much.
 */
public final class ProgramCode {
  /** These two stand for the constructors that open a file, by its name or its path. */
  static final String OPENS_FILE_TO_READ = "reader.<init>(file)";

  static final String OPENS_FILE_TO_WRITE = "writer.<init>(file)";

  /** Stands for the constructors of PrintWriter and PrintStream that take an autoFlush flag. */
  static final String MAY_FLUSH_ITSELF = "java/io/PrintWriter.<init>(autoFlush)";

  /** Stands for a second use of System.in, and for a Scanner over a string. */
  static final String ANOTHER_READER = "reader.<init>(another)";

  private static final Set<String> FILE_READERS =
      Set.of("java/io/FileReader", "java/io/FileInputStream");
  private static final Set<String> FILE_WRITERS =
      Set.of(
          "java/io/FileWriter",
          "java/io/FileOutputStream",
          "java/io/PrintWriter",
          "java/io/PrintStream");

  private final Map<String, ClassNode> classes = new HashMap<>();

  public ProgramCode(Map<String, byte[]> classFiles) {
    for (byte[] bytes : classFiles.values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      classes.put(type.name, type);
    }
  }

  /** What starting the class with this binary name can lead to. */
  public Traits traitsFrom(String mainClass) {
    Walk walk = new Walk();
    walk.call(mainClass.replace('.', '/'), "main", true);
    while (!walk.pending.isEmpty()) {
      for (AbstractInsnNode instruction : walk.pending.remove().instructions) {
        walk.follow(instruction);
      }
    }
    return new Traits(walk.members);
  }

  private final class Walk {
    final Set<String> members = new HashSet<>();
    final Deque<MethodNode> pending = new ArrayDeque<>();
    private final Set<MethodNode> reached = new HashSet<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> calledNames = new HashSet<>(Set.of("toString", "equals", "hashCode"));
    private final List<ClassNode> made = new ArrayList<>();

    void follow(AbstractInsnNode instruction) {
      if (instruction instanceof MethodInsnNode method) {
        call(method.owner, method.name, false);
        if (method.name.equals("<init>")) {
          noteConstructor(method.owner, method.desc);
        }
      } else if (instruction instanceof FieldInsnNode field) {
        String member = field.owner + "." + field.name;
        if (!members.add(member) && member.equals("java/lang/System.in")) {
          members.add(ANOTHER_READER);
        }
        if (field.getOpcode() == Opcodes.GETSTATIC) {
          call(field.owner, "<clinit>", false);
        }
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        for (Object argument : dynamic.bsmArgs) {
          if (argument instanceof Handle handle) {
            call(handle.getOwner(), handle.getName(), false);
          }
        }
      }
    }

    private void noteConstructor(String owner, String parameters) {
      boolean byPath =
          parameters.startsWith("(Ljava/io/File;")
              || parameters.startsWith("(Ljava/nio/file/Path;");
      boolean named = byPath || parameters.startsWith("(Ljava/lang/String;");
      if ((named && FILE_READERS.contains(owner))
          || (byPath && owner.equals("java/util/Scanner"))) {
        members.add(OPENS_FILE_TO_READ);
      } else if (named && owner.equals("java/util/Scanner")) {
        members.add(ANOTHER_READER);
      } else if (named && FILE_WRITERS.contains(owner)) {
        members.add(OPENS_FILE_TO_WRITE);
      } else if (owner.startsWith("java/io/Print") && parameters.contains(";Z")) {
        members.add(MAY_FLUSH_ITSELF);
      }
    }

    void call(String owner, String name, boolean launched) {
      if (!called.add(owner + "." + name)) {
        return;
      }
      if (!name.startsWith("<") && calledNames.add(name)) {
        made.forEach(this::reachOverrides);
      }
      ClassNode type = classes.get(owner);
      if (type == null) {
        members.add(owner + "." + name);
        return;
      }
      if (name.equals("<init>")) {
        made.add(type);
        reachOverrides(type);
      }
      for (MethodNode method : type.methods) {
        if (method.name.equals(name) && launched && isInstance(method)) {
          call(owner, "<init>", false);
        }
        if (method.name.equals(name) || (method.name.equals("<clinit>") && doesWork(method))) {
          reach(method);
        }
      }
      for (String parent : parentsOf(type)) {
        // A subclass of PrintWriter chooses its constructor by an instruction of its own.
        if (classes.containsKey(parent) || !name.equals("<init>")) {
          call(parent, name, launched);
        }
      }
    }

    /** The JDK may call any method of a class that extends one of its own, such as Runnable. */
    private void reachOverrides(ClassNode type) {
      boolean open = extendsJdk(type);
      for (MethodNode method : type.methods) {
        if (isInstance(method) && (open || calledNames.contains(method.name))) {
          reach(method);
        }
      }
    }

    private void reach(MethodNode method) {
      if (reached.add(method)) {
        pending.add(method);
      }
    }
  }

  private boolean extendsJdk(ClassNode type) {
    for (String name : parentsOf(type)) {
      ClassNode parent = classes.get(name);
      if (parent == null ? !name.equals("java/lang/Object") : extendsJdk(parent)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> parentsOf(ClassNode type) {
    List<String> parents = new ArrayList<>(type.interfaces);
    parents.add(type.superName);
    return parents;
  }

  private static boolean isInstance(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) == 0;
  }

  /** An initialiser that only builds objects, such as a Scanner, counts once a field is read. */
  private static boolean doesWork(MethodNode initialiser) {
    for (AbstractInsnNode instruction : initialiser.instructions) {
      if (instruction instanceof MethodInsnNode call && !call.name.equals("<init>")) {
        return true;
      }
    }
    return false;
  }
}
