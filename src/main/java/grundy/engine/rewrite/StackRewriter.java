package grundy.engine.rewrite;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Rewrites a program for a shared JVM, so that the depth of its stack cannot change its output. Its
 * threads get a fraction of the stack that they ask for, and an overflow passes every catch and
 * finally, so that the judge sees it and runs the original program fresh.
 */
public final class StackRewriter {
  private static final String OVERFLOW = "java/lang/VirtualMachineError";
  private static final String CATCHES_OVERFLOW =
      "java/lang/(Throwable|(VirtualMachine|StackOverflow)?Error)";

  private final long divisor;
  private boolean changed;

  private StackRewriter(long divisor) {
    this.divisor = divisor;
  }

  /** Gives nothing for a program that cannot be rewritten. */
  public static Optional<Program> rewrite(Program program, int divisor) {
    Map<String, byte[]> classes = new HashMap<>(program.classes());
    for (Map.Entry<String, byte[]> file : classes.entrySet()) {
      ClassNode node = new ClassNode();
      new ClassReader(file.getValue()).accept(node, 0);
      StackRewriter rewriter = new StackRewriter(divisor);
      for (MethodNode method : node.methods) {
        if (!rewriter.rewrite(method)) {
          return Optional.empty();
        }
      }
      if (rewriter.changed) {
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        try {
          file.setValue(writer.toByteArray());
        } catch (IndexOutOfBoundsException tooLarge) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(program.withClasses(classes));
  }

  private boolean rewrite(MethodNode method) {
    boolean locks = false;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      locks |= instruction.getOpcode() == MONITORENTER;
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals("java/lang/Thread")
          && call.name.equals("<init>")
          && call.desc.endsWith("J)V")) {
        divideStackSize(method, call);
      }
    }
    // Leaving a method with its lock held would turn the overflow into another exception.
    return !(bypassHandlers(method) && locks);
  }

  /** Rounds up, because a size of 0 means the default. */
  private void divideStackSize(MethodNode method, MethodInsnNode constructor) {
    method.instructions.insertBefore(constructor, new LdcInsnNode(divisor - 1));
    method.instructions.insertBefore(constructor, new InsnNode(LADD));
    method.instructions.insertBefore(constructor, new LdcInsnNode(divisor));
    method.instructions.insertBefore(constructor, new InsnNode(LDIV));
    method.maxStack += 2;
    changed = true;
  }

  /** Puts a handler that only throws ahead of each that could catch an overflow, if any could. */
  private boolean bypassHandlers(MethodNode method) {
    LabelNode rethrow = new LabelNode();
    List<TryCatchBlockNode> blocks = new ArrayList<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (block.type == null ? !releasesLock(block) : block.type.matches(CATCHES_OVERFLOW)) {
        blocks.add(new TryCatchBlockNode(block.start, block.end, rethrow, OVERFLOW));
      }
      blocks.add(block);
    }
    if (blocks.size() == method.tryCatchBlocks.size()) {
      return false;
    }
    method.tryCatchBlocks = blocks;
    method.instructions.add(rethrow);
    method.instructions.add(new FrameNode(F_FULL, 0, new Object[0], 1, new Object[] {OVERFLOW}));
    method.instructions.add(new InsnNode(ATHROW));
    changed = true;
    return true;
  }

  /** The handler of a synchronized block stores the exception, loads the lock and releases it. */
  private static boolean releasesLock(TryCatchBlockNode block) {
    int seen = 0;
    for (AbstractInsnNode next = block.handler; next != null; next = next.getNext()) {
      if (next.getOpcode() >= 0 && ++seen == 3) {
        return next.getOpcode() == MONITOREXIT;
      }
    }
    return false;
  }
}
