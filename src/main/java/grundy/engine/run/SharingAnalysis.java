package grundy.engine.run;

import grundy.engine.run.child.SharedCalls;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Decides from a program's class files whether it could tell a shared JVM from a fresh one, or
 * leave anything there for its next run. A call that could is no obstacle until it is reached: a
 * contest template has many that never are.
 */
final class SharingAnalysis {
  /** Following values takes memory in proportion to instructions times variables. */
  private static final long MAX_METHOD_SIZE = 1_000_000;

  private static final String GUARD = Type.getInternalName(SharedCalls.class);

  private final ProgramClasses classes;
  private final ValueFlow flow = new ValueFlow();

  private final boolean helper;
  private int guards;

  private SharingAnalysis(Program program, boolean helper) {
    this.classes = new ProgramClasses(program);
    this.helper = helper;
  }

  /**
   * The program with a refusal before each call that a shared JVM cannot allow, or nothing if that
   * is not enough.
   */
  static Optional<Program> guarded(Program program) {
    try {
      SharingAnalysis analysis = new SharingAnalysis(program, false);
      return !analysis.allowsAll()
          ? Optional.empty()
          : Optional.of(
              analysis.guards == 0
                  ? program
                  : analysis.classes.toProgram(program.mainClass(), SharedCalls.class));
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | AnalyzerException newerThanAsmOrTooLarge) {
      return Optional.empty();
    }
  }

  /** A helper is not judged, so it may see the clock and identity hashes, and open files. */
  static boolean allowsHelper(Program program) {
    try {
      SharingAnalysis analysis = new SharingAnalysis(program, true);
      return analysis.allowsAll() && analysis.guards == 0;
    } catch (IllegalArgumentException | AnalyzerException newerThanAsm) {
      return false;
    }
  }

  private boolean allowsAll() throws AnalyzerException {
    for (ClassNode node : classes.all()) {
      if (helper && HelperRewriter.isAdded(node.name)) {
        continue;
      } else if (!inheritsSafely(node)) {
        return false;
      }
      for (MethodNode method : node.methods) {
        if (!allows(method)) {
          return false;
        } else if (!helper) {
          new Analyzer<>(flow).analyze(node.name, method);
        }
        guard(method);
      }
    }
    return !new IdentityHashes(classes, flow).mayBeSeen();
  }

  /** A call through one of the program's own interfaces could reach any inherited JDK method. */
  private boolean inheritsSafely(ClassNode node) {
    for (String implemented : node.interfaces) {
      boolean own = classes.find(implemented) != null;
      if (!AllowList.isWhole(own ? classes.jdkAncestor(node.name) : implemented)) {
        return false;
      }
    }
    return true;
  }

  private static boolean allows(MethodNode method) {
    long size = (long) method.instructions.size() * (method.maxLocals + method.maxStack);
    return (method.access & Opcodes.ACC_NATIVE) == 0
        && !AllowList.isDeniedEverywhere(method.name)
        && size <= MAX_METHOD_SIZE;
  }

  private void guard(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (allows(instruction)
          && flow.callsAt(instruction).stream().allMatch(AllowList::allowsArguments)) {
        continue;
      }
      guards++;
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals("java/lang/System")
          && call.name.equals("exit")) {
        call.owner = GUARD;
      } else {
        method.instructions.insertBefore(
            instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, GUARD, "refuse", "()V"));
      }
    }
  }

  private boolean allows(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return allows(call.owner, call.name, call.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      return allows(field.owner, field.name, field.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return allowsConstant(dynamic.bsm)
          && List.of(dynamic.bsmArgs).stream().allMatch(this::allowsConstant);
    }
    return !(instruction instanceof LdcInsnNode load) || allowsConstant(load.cst);
  }

  private boolean allowsConstant(Object constant) {
    return constant instanceof Handle handle
        ? allows(handle.getOwner(), handle.getName(), handle.getDesc())
        : !(constant instanceof ConstantDynamic);
  }

  private boolean allows(String owner, String member, String descriptor) {
    String jdk = classes.jdkAncestor(owner);
    return !AllowList.isDeniedEverywhere(member)
        && (classes.declares(owner, member, descriptor)
            || (helper ? AllowList.allowsHelper(jdk, member) : AllowList.allows(jdk, member)));
  }
}
