package grundy.engine.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides from a program's class files whether its runs can share a JVM without seeing each other.
 */
final class Sharing {
  private final Map<String, ClassNode> classes = new HashMap<>();

  private Sharing(Program program) {
    for (byte[] bytes : program.classes().values()) {
      ClassNode node = new ClassNode();
      new ClassReader(bytes).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      classes.put(node.name, node);
    }
  }

  static boolean isSafe(Program program) {
    try {
      Sharing sharing = new Sharing(program);
      for (ClassNode node : sharing.classes.values()) {
        if (!sharing.isSafe(node)) {
          return false;
        }
      }
      return true;
    } catch (IllegalArgumentException newerThanAsm) {
      return false;
    }
  }

  private boolean isSafe(ClassNode node) {
    if (!inheritsSafely(node)) {
      return false;
    }
    for (MethodNode method : node.methods) {
      if ((method.access & Opcodes.ACC_NATIVE) != 0 || method.name.equals("finalize")) {
        return false;
      }
      for (AbstractInsnNode instruction : method.instructions) {
        if (!isSafe(node, method, instruction)) {
          return false;
        }
      }
    }
    return true;
  }

  /** An interface of the program's own could lend its name to any inherited JDK method. */
  private boolean inheritsSafely(ClassNode node) {
    for (String implemented : node.interfaces) {
      ClassNode own = classes.get(implemented);
      if (own == null
          ? !AllowList.isWhole(implemented)
          : !AllowList.isWhole(jdkAncestor(node.name))) {
        return false;
      }
    }
    return true;
  }

  private boolean isSafe(ClassNode node, MethodNode method, AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return allows(call.owner, call.name, call.desc)
          && (!AllowList.opensFile(call.owner, call.name, call.desc)
              || OutputPathFlow.reachesFirstArgument(node.name, method, call));
    } else if (instruction instanceof FieldInsnNode field) {
      return allows(field.owner, field.name, field.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return isSafeConstant(dynamic.bsm)
          && List.of(dynamic.bsmArgs).stream().allMatch(this::isSafeConstant);
    }
    return !(instruction instanceof LdcInsnNode load) || isSafeConstant(load.cst);
  }

  private boolean isSafeConstant(Object constant) {
    if (constant instanceof Handle handle) {
      return allows(handle.getOwner(), handle.getName(), handle.getDesc())
          && !AllowList.opensFile(handle.getOwner(), handle.getName(), handle.getDesc());
    }
    return !(constant instanceof ConstantDynamic);
  }

  private boolean allows(String owner, String member, String descriptor) {
    if (AllowList.isDeniedEverywhere(member)) {
      return false;
    }
    for (ClassNode own = classes.get(owner); own != null; own = classes.get(own.superName)) {
      if (declares(own, member, descriptor)) {
        return true;
      }
    }
    return AllowList.allows(jdkAncestor(owner), member);
  }

  private static boolean declares(ClassNode node, String member, String descriptor) {
    for (MethodNode method : node.methods) {
      if (method.name.equals(member) && method.desc.equals(descriptor)) {
        return true;
      }
    }
    for (FieldNode field : node.fields) {
      if (field.name.equals(member) && field.desc.equals(descriptor)) {
        return true;
      }
    }
    return false;
  }

  /** The class itself if it is the JDK's, else the nearest superclass that is. */
  private String jdkAncestor(String name) {
    ClassNode own = classes.get(name);
    return own == null ? name : jdkAncestor(own.superName);
  }
}
