package grundy.engine.rewrite;

import static org.objectweb.asm.Opcodes.*;

import grundy.engine.run.child.Exact;
import grundy.engine.run.child.Operation;
import grundy.engine.run.child.Trace;
import grundy.engine.run.child.TracedInput;
import grundy.engine.run.child.WideNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Hands a program's arithmetic to {@link Exact}, and its readers a {@link TracedInput}. */
public final class ExactRewriter {
  private static final String EXACT = Type.getInternalName(Exact.class);
  private static final String OPERATION = Type.getDescriptor(Operation.class);
  private static final String STREAM = "Ljava/io/InputStream;";
  private static final int EXTRA_STACK = 6;

  /** From IADD on, the JVM has each of these for int, long, float and double in turn. */
  private static final List<Operation> ARITHMETIC =
      List.of(
          Operation.ADD,
          Operation.SUBTRACT,
          Operation.MULTIPLY,
          Operation.DIVIDE,
          Operation.REMAINDER,
          Operation.NEGATE);

  /** From ISHL on, it has each of these for int and long. */
  private static final List<Operation> BITWISE =
      List.of(
          Operation.SHIFT_LEFT,
          Operation.SHIFT_RIGHT,
          Operation.SHIFT_UNSIGNED,
          Operation.AND,
          Operation.OR,
          Operation.XOR);

  /** The types that the conversions from I2L on go from and to. */
  private static final List<String> CONVERSIONS =
      List.of("IJ IF ID JI JF JD FI FJ FD DI DJ DF IB IC IS".split(" ", -1));

  private static final Map<Character, Integer> BITS =
      Map.of('B', 8, 'C', 16, 'S', 16, 'I', 32, 'J', 64, 'F', 24, 'D', 53);

  /**
   * An instruction that may slip.
   *
   * @param sign how the source writes it: "+", "pow", "=="; empty if it may not be written at all
   * @param type the descriptor of its result
   */
  public record Site(String className, String method, int line, String sign, char type) {}

  /** A site's number in a trace is twice its index, or one more. */
  public record Traced(Program program, List<Site> sites) {}

  private final Set<Integer> mended;
  private final boolean mendsReaders;
  private final List<Site> sites = new ArrayList<>();
  private Site here = new Site("", "", 0, "", 'V');

  private ExactRewriter(Set<Integer> mended, boolean mendsReaders) {
    this.mended = mended;
    this.mendsReaders = mendsReaders;
  }

  /**
   * Nothing if a method grows too large. The same program always has the same sites.
   *
   * @param mended the indexes of the sites that are done exactly
   * @param mendsReaders no reader of standard input reads ahead
   */
  public static Optional<Traced> rewrite(
      Program program, Set<Integer> mended, boolean mendsReaders) {
    ExactRewriter rewriter = new ExactRewriter(mended, mendsReaders);
    try {
      ProgramClasses classes = new ProgramClasses(program);
      classes.own().forEach(rewriter::rewrite);
      Program exact =
          classes.toProgram(
              Exact.class, Operation.class, WideNumbers.class, Trace.class, TracedInput.class);
      return Optional.of(
          new Traced(
              GuardRewriter.rewrite(new ProgramClasses(exact), ExactRewriter::handOvers),
              rewriter.sites));
    } catch (IllegalArgumentException | IndexOutOfBoundsException newerThanAsmOrTooLarge) {
      return Optional.empty();
    }
  }

  private static List<CallGuard> handOvers(JdkCall call) {
    return IntStream.range(0, call.operands().size())
        .filter(index -> "IJFD".contains(call.operands().get(index).getDescriptor()))
        .mapToObj(index -> CallGuard.inspecting(index, Exact.class, "handOver", call.name()))
        .toList();
  }

  private void rewrite(ClassNode node) {
    for (MethodNode method : node.methods) {
      method.maxStack += EXTRA_STACK;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        MethodNode code = new MethodNode();
        if (instruction instanceof LineNumberNode number) {
          here = new Site(node.name.replace('/', '.'), method.name, number.line, "", 'V');
        } else {
          replace(instruction, code);
        }
        if (code.instructions.size() > 0) {
          method.instructions.insert(instruction, code.instructions);
          method.instructions.remove(instruction);
        }
      }
    }
  }

  /** Writes nothing for an instruction that stays. */
  private void replace(AbstractInsnNode instruction, MethodNode code) {
    int opcode = instruction.getOpcode();
    if (opcode >= IADD && opcode <= DNEG) {
      char type = "IJFD".charAt((opcode - IADD) % 4);
      apply(code, ARITHMETIC.get((opcode - IADD) / 4), type, opcode >= INEG ? "" : "" + type);
    } else if (opcode >= ISHL && opcode <= LXOR) {
      char type = "IJ".charAt((opcode - ISHL) % 2);
      apply(code, BITWISE.get((opcode - ISHL) / 2), type, opcode < IAND ? "I" : "" + type);
    } else if (instruction instanceof IincInsnNode step) {
      code.visitVarInsn(ILOAD, step.var);
      code.visitLdcInsn(Math.abs(step.incr));
      apply(code, step.incr < 0 ? Operation.SUBTRACT : Operation.ADD, 'I', "I");
      code.visitVarInsn(ISTORE, step.var);
    } else if (opcode >= I2L && opcode <= I2S && opcode != F2D && opcode != D2F) {
      String types = CONVERSIONS.get(opcode - I2L);
      convert(code, opcode, types.charAt(0), types.charAt(1));
    } else if (opcode == LCMP) {
      call(code, "compare", "(JJ)I");
    } else if (opcode >= FCMPL && opcode <= DCMPG) {
      code.visitInsn(opcode == FCMPL || opcode == DCMPL ? ICONST_M1 : ICONST_1);
      call(code, "compare", opcode <= FCMPG ? "(FFI)I" : "(DDI)I");
    } else if (instruction instanceof JumpInsnNode jump
        && opcode >= IF_ICMPEQ
        && opcode <= IF_ACMPNE) {
      compare(code, jump);
    } else if (instruction instanceof MethodInsnNode call) {
      replaceCall(call, code);
    } else if (instruction instanceof FieldInsnNode field
        && (field.owner + "." + field.name).equals("java/lang/System.err")) {
      code.visitFieldInsn(GETSTATIC, Type.getInternalName(Trace.class), "SILENCE", field.desc);
    }
  }

  private void compare(MethodNode code, JumpInsnNode jump) {
    boolean references = jump.getOpcode() >= IF_ACMPEQ;
    if (references) {
      site(code, "=", 'Z');
    }
    call(code, "compare", references ? "(Ljava/lang/Object;Ljava/lang/Object;I)I" : "(II)I");
    int test = IFEQ + jump.getOpcode() - (references ? IF_ACMPEQ : IF_ICMPEQ);
    code.instructions.add(new JumpInsnNode(test, jump.label));
  }

  private void replaceCall(MethodInsnNode call, MethodNode code) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    String member = call.owner + "." + call.name;
    if (member.equals("java/util/stream/IntStream.sum")) {
      site(code, "sum", 'I');
      call(code, "sum", "(Ljava/util/stream/IntStream;I)I");
    } else if (member.matches("java/lang/(Integer|Long)\\.compare")) {
      call(code, "compare", call.desc);
    } else if (call.owner.equals("java/lang/Math") && call.desc.matches("\\((.)\\1?\\)\\1")) {
      for (Operation operation : Operation.values()) {
        if (operation.symbol().equals(call.name)) {
          apply(
              code,
              operation,
              call.desc.charAt(1),
              parameters.length == 1 ? "" : parameters[1].getDescriptor());
        }
      }
    } else if (call.name.equals("<init>")
        && call.desc.matches("\\(" + STREAM + "(I|L[^;]+;)?\\)V")) {
      // A second parameter is a size or an encoding, and lies above the stream.
      int uncover = parameters.length == 2 ? SWAP : NOP;
      code.visitInsn(uncover);
      code.visitInsn(mendsReaders ? ICONST_1 : ICONST_0);
      site(code, "System.in", 'L');
      code.visitMethodInsn(
          INVOKESTATIC,
          Type.getInternalName(TracedInput.class),
          "forReader",
          "(" + STREAM + "ZI)" + STREAM,
          false);
      code.visitInsn(uncover);
      call.accept(code);
    }
  }

  /** An operation with no second operand is given 0. */
  private void apply(MethodNode code, Operation operation, char type, String second) {
    if (second.isEmpty()) {
      code.visitInsn(List.of(ICONST_0, LCONST_0, FCONST_0, DCONST_0).get("IJFD".indexOf(type)));
    }
    code.visitFieldInsn(
        GETSTATIC, Type.getInternalName(Operation.class), operation.name(), OPERATION);
    site(code, operation.symbol(), type);
    call(code, "apply", "(" + type + (second.isEmpty() ? type : second) + OPERATION + "I)" + type);
  }

  /** The value goes to the judge's code as a long or a double, and comes back as one. */
  private void convert(MethodNode code, int opcode, char from, char to) {
    boolean fromWhole = from == 'I' || from == 'J';
    boolean toWhole = to != 'F' && to != 'D';
    code.visitInsn(from == 'I' ? I2L : from == 'F' ? F2D : NOP);
    if (toWhole) {
      code.visitInsn(DUP2);
      code.visitInsn(from == 'I' ? L2I : from == 'F' ? D2F : NOP);
      code.visitInsn(opcode);
      code.visitInsn(to == 'J' ? NOP : I2L);
    }
    code.visitLdcInsn(BITS.get(to));
    site(code, "", to);
    call(
        code,
        toWhole ? "toWhole" : "toReal",
        toWhole ? (fromWhole ? "(JJII)J" : "(DJII)J") : "(JII)D");
    code.visitInsn(to == 'F' ? D2F : to == 'J' || to == 'D' ? NOP : L2I);
  }

  private void site(MethodNode code, String sign, char type) {
    code.visitLdcInsn(2 * sites.size() + (mended.contains(sites.size()) ? 1 : 0));
    sites.add(new Site(here.className(), here.method(), here.line(), sign, type));
  }

  private static void call(MethodNode code, String method, String descriptor) {
    code.visitMethodInsn(INVOKESTATIC, EXACT, method, descriptor, false);
  }
}
