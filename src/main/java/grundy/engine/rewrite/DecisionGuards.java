package grundy.engine.rewrite;

import static org.objectweb.asm.Opcodes.*;

import grundy.engine.run.child.SharedCalls;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets a program in a shared JVM time itself, as long as it decides nothing by the result. Each of
 * its branches on a number first calls {@link SharedCalls#decide}.
 */
final class DecisionGuards {
  private DecisionGuards() {}

  static Program guarded(Program program) {
    ProgramClasses classes = new ProgramClasses(program);
    for (ClassNode node : classes.own()) {
      for (MethodNode method : node.methods) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          if (decides(instruction)) {
            method.instructions.insertBefore(
                instruction,
                new MethodInsnNode(
                    INVOKESTATIC, Type.getInternalName(SharedCalls.class), "decide", "()V"));
          }
        }
      }
    }
    return classes.toProgram();
  }

  /** A flag in a field, such as a template's LOCAL, was decided earlier. */
  private static boolean decides(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    boolean flag =
        instruction.getPrevious() instanceof FieldInsnNode field && field.desc.equals("Z");
    return (opcode >= IFEQ && opcode <= IF_ICMPLE && !flag)
        || opcode == TABLESWITCH
        || opcode == LOOKUPSWITCH;
  }
}
