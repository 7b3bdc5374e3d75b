package grundy.engine.rewrite;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NEW;

import grundy.engine.rewrite.JdkCall.Receiver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Puts {@link CallGuard}s beside a program's calls of the JDK. A guard sees the real values, and
 * only when its call is reached: a contest template has many calls that never are.
 */
final class GuardRewriter {
  /** What a guard's own arguments can add to the operand stack. */
  private static final int GUARD_STACK = 3;

  private static final Set<String> RECORD_METHODS =
      Set.of("hashCode()I", "toString()Ljava/lang/String;");

  private final ProgramClasses classes;
  private final Function<JdkCall, List<CallGuard>> rules;
  private boolean changed;

  private GuardRewriter(ProgramClasses classes, Function<JdkCall, List<CallGuard>> rules) {
    this.classes = classes;
    this.rules = rules;
  }

  /**
   * The program with the guards that the rules give, and with the classes that hold them.
   *
   * @throws IndexOutOfBoundsException if a method grows past what a class file can hold
   */
  static Program rewrite(
      ProgramClasses classes, Function<JdkCall, List<CallGuard>> rules, Class<?>... guards) {
    GuardRewriter rewriter = new GuardRewriter(classes, rules);
    for (ClassNode node : classes.own()) {
      // By index, since a method reference adds a method, which needs its guards too.
      for (int index = 0; index < node.methods.size(); index++) {
        rewriter.rewrite(node, node.methods.get(index));
      }
    }
    return rewriter.changed ? classes.toProgram(guards) : classes.original();
  }

  private void rewrite(ClassNode node, MethodNode method) {
    int freeLocal = method.maxLocals;
    int line = 0;
    method.maxStack += GUARD_STACK;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof MethodInsnNode call) {
        List<Type> operands =
            operands(call, call.getOpcode() == INVOKESPECIAL ? node.name : call.owner);
        insert(method, call, guardsOf(call), operands, freeLocal);
      } else if (instruction instanceof FieldInsnNode field
          && !classes.declares(field.owner, field.name, field.desc)) {
        insert(method, field, guardsOfUse(field.owner, field.name), List.of(), freeLocal);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        Handle linker = dynamic.bsm;
        insert(
            method,
            dynamic,
            guardsOfUse(linker.getOwner(), linker.getName()),
            List.of(),
            freeLocal);
        if (linker.getOwner().endsWith("/LambdaMetafactory")) {
          spellOutReference(node, dynamic, line);
        }
      }
    }
  }

  private List<CallGuard> guardsOfUse(String owner, String member) {
    return rules.apply(new JdkCall(classes.jdkAncestor(owner), member, Receiver.NONE, List.of()));
  }

  private List<CallGuard> guardsOf(MethodInsnNode call) {
    boolean own = classes.declares(call.owner, call.name, call.desc);
    // What javac writes for a record's hashCode and toString is the JDK's code.
    if (own
        && (call.getOpcode() == INVOKESPECIAL || !RECORD_METHODS.contains(call.name + call.desc))) {
      return List.of();
    }
    String owner = own ? "java/lang/Object" : classes.jdkAncestor(call.owner);
    Receiver receiver =
        !hasReceiver(call)
            ? Receiver.NONE
            : call.getOpcode() == INVOKESPECIAL ? Receiver.SUPER : Receiver.OBJECT;
    return rules.apply(new JdkCall(owner, call.name, receiver, operands(call, owner)));
  }

  private static boolean hasReceiver(MethodInsnNode call) {
    return call.getOpcode() != INVOKESTATIC && !call.name.equals("<init>");
  }

  private static List<Type> operands(MethodInsnNode call, String receiver) {
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (hasReceiver(call)) {
      operands.add(0, Type.getObjectType(receiver));
    }
    return operands;
  }

  /** The operands wait in new local variables while the guards look at them. */
  private void insert(
      MethodNode method,
      AbstractInsnNode call,
      List<CallGuard> guards,
      List<Type> operands,
      int freeLocal) {
    if (guards.isEmpty()) {
      return;
    }
    changed = true;
    int[] locals = new int[operands.size() + 1];
    locals[0] = freeLocal;
    for (int index = 0; index < operands.size(); index++) {
      locals[index + 1] = locals[index] + operands.get(index).getSize();
    }
    method.maxLocals = Math.max(method.maxLocals, locals[operands.size()]);
    MethodNode before = new MethodNode();
    MethodNode after = new MethodNode();
    for (int index = operands.size() - 1; index >= 0; index--) {
      before.visitVarInsn(operands.get(index).getOpcode(ISTORE), locals[index]);
    }
    for (CallGuard guard : guards) {

      if (guard.use() == CallGuard.Use.PRECEDE) {
        invoke(before, guard, "", "V");
      } else {
        MethodNode code = guard.use() == CallGuard.Use.FOLLOW ? after : before;
        invokeOn(code, guard, operands.get(guard.operand()), locals[guard.operand()]);
      }
    }
    for (int index = 0; index < operands.size(); index++) {
      before.visitVarInsn(operands.get(index).getOpcode(ILOAD), locals[index]);
    }
    method.instructions.insertBefore(call, before.instructions);
    method.instructions.insert(call, after.instructions);
  }

  private static void invokeOn(MethodNode code, CallGuard guard, Type operand, int local) {
    String object = Type.getDescriptor(Object.class);
    String parameters = operand.getSort() < Type.ARRAY ? operand.getDescriptor() : object;
    if (guard.use() == CallGuard.Use.FOLLOW) {
      code.visitInsn(DUP);
      parameters = object + parameters;
    }
    code.visitVarInsn(operand.getOpcode(ILOAD), local);
    invoke(code, guard, parameters, guard.use() == CallGuard.Use.REPLACE ? object : "V");
    if (guard.use() == CallGuard.Use.REPLACE) {
      code.visitTypeInsn(CHECKCAST, operand.getInternalName());
      code.visitVarInsn(operand.getOpcode(ISTORE), local);
    }
  }

  private static void invoke(MethodNode code, CallGuard guard, String parameters, String result) {
    code.visitLdcInsn(guard.detail());
    String descriptor = "(" + parameters + Type.getDescriptor(String.class) + ")" + result;
    code.visitMethodInsn(
        INVOKESTATIC, Type.getInternalName(guard.owner()), guard.method(), descriptor, false);
  }

  /** Turns {@code Files::delete} into {@code path -> Files.delete(path)}, which can be guarded. */
  private void spellOutReference(ClassNode node, InvokeDynamicInsnNode reference, int line) {
    Handle target = (Handle) reference.bsmArgs[1];
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    int opcode =
        switch (target.getTag()) {
          case H_INVOKESTATIC -> INVOKESTATIC;
          case H_INVOKEINTERFACE -> INVOKEINTERFACE;
          default -> constructs ? INVOKESPECIAL : INVOKEVIRTUAL;
        };
    MethodInsnNode call =
        new MethodInsnNode(
            opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    if (guardsOf(call).isEmpty()) {
      return;
    }
    Type[] parameters = operands(call, call.owner).toArray(new Type[0]);
    Type[] captured = Type.getArgumentTypes(reference.desc);
    System.arraycopy(captured, 0, parameters, 0, captured.length);
    Type result = constructs ? Type.getObjectType(call.owner) : Type.getReturnType(call.desc);
    MethodNode lambda =
        new MethodNode(
            ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
            "reference$" + node.methods.size(),
            Type.getMethodDescriptor(result, parameters),
            null,
            null);
    Label start = new Label();
    lambda.visitLabel(start);
    lambda.visitLineNumber(line, start);
    if (constructs) {
      lambda.visitTypeInsn(NEW, call.owner);
      lambda.visitInsn(DUP);
    }
    for (Type parameter : parameters) {
      lambda.visitVarInsn(parameter.getOpcode(ILOAD), lambda.maxLocals);
      lambda.maxLocals += parameter.getSize();
    }
    lambda.instructions.add(call);
    lambda.visitInsn(result.getOpcode(IRETURN));
    lambda.maxStack = lambda.maxLocals + 2;
    node.methods.add(lambda);
    boolean inInterface = (node.access & ACC_INTERFACE) != 0;
    reference.bsmArgs[1] =
        new Handle(H_INVOKESTATIC, node.name, lambda.name, lambda.desc, inInterface);
  }
}
