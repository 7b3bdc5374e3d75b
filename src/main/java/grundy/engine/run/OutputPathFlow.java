package grundy.engine.run;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Follows {@code System.getenv("OUTPUT_PATH")} through a method, the one file that may be shared.
 */
final class OutputPathFlow extends BasicInterpreter {
  private static final BasicValue NAME = new BasicValue(Type.getObjectType("the name"));
  private static final BasicValue PATH = new BasicValue(Type.getObjectType("the path"));

  /** The analysis takes memory in proportion to instructions times variables. */
  private static final long LARGEST_METHOD = 1_000_000;

  private OutputPathFlow() {
    super(Opcodes.ASM9);
  }

  /**
   * Whether the call's first argument is that path on every way to it, and no other names a file.
   */
  static boolean reachesFirstArgument(String owner, MethodNode method, MethodInsnNode call) {
    int arguments = Type.getArgumentCount(call.desc);
    if ((call.owner.equals("java/io/File") && arguments > 1)
        || (long) method.instructions.size() * (method.maxLocals + method.maxStack)
            > LARGEST_METHOD) {
      return false;
    }
    try {
      Frame<BasicValue> frame =
          new Analyzer<>(new OutputPathFlow())
              .analyze(owner, method)[method.instructions.indexOf(call)];
      return frame != null && PATH.equals(frame.getStack(frame.getStackSize() - arguments));
    } catch (AnalyzerException e) {
      return false;
    }
  }

  @Override
  public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    return instruction instanceof LdcInsnNode load && "OUTPUT_PATH".equals(load.cst)
        ? NAME
        : super.newOperation(instruction);
  }

  @Override
  public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
      throws AnalyzerException {
    return instruction instanceof MethodInsnNode call
            && call.owner.equals("java/lang/System")
            && call.name.equals("getenv")
            && values.equals(List.of(NAME))
        ? PATH
        : super.naryOperation(instruction, values);
  }
}
