package grundy.submission;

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
 * Follows calls through a submission's class files. It errs towards reaching too much: making an
 * object reaches all its instance methods.
 */
public final class ProgramCode {
  /** Stands for the constructors of Scanner that open a file. */
  static final String SCANS_FILE = "java/util/Scanner.<init>(file)";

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

    void follow(AbstractInsnNode instruction) {
      if (instruction instanceof MethodInsnNode method) {
        call(method.owner, method.name, false);
        if (method.owner.equals("java/util/Scanner")
            && (method.desc.startsWith("(Ljava/io/File;")
                || method.desc.startsWith("(Ljava/nio/file/Path;"))) {
          members.add(SCANS_FILE);
        }
      } else if (instruction instanceof FieldInsnNode field) {
        members.add(field.owner + "." + field.name);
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

    void call(String owner, String name, boolean launched) {
      if (!called.add(owner + "." + name)) {
        return;
      }
      ClassNode type = classes.get(owner);
      if (type == null) {
        members.add(owner + "." + name);
        return;
      }
      for (MethodNode method : type.methods) {
        boolean instance = (method.access & Opcodes.ACC_STATIC) == 0;
        if (method.name.equals(name) && instance && launched) {
          call(owner, "<init>", false);
        }
        boolean reaches =
            method.name.equals(name)
                || (instance && name.equals("<init>"))
                || (method.name.equals("<clinit>") && doesWork(method));
        if (reaches && reached.add(method)) {
          pending.add(method);
        }
      }
      List<String> parents = new ArrayList<>(type.interfaces);
      parents.add(type.superName);
      for (String parent : parents) {
        call(parent, name, launched);
      }
    }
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
