package grundy.engine.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/**
 * Follows references through methods, for ASM's analyzer, and lists each call and assignment with
 * what is known of its values. A lambda or a method reference counts as a call of its target.
 */
final class ValueFlow extends BasicInterpreter {
  /** The origin of what {@code System.getenv("OUTPUT_PATH")} returns. */
  static final Object OUTPUT_PATH = new Object();

  private static final Reference PRIMITIVE = new Reference(Set.of(), null);

  /** The values of a call. The receiver has no types if the method is static. */
  record Call(
      String owner,
      String name,
      String descriptor,
      Reference receiver,
      List<Reference> arguments) {}

  /** A value that is stored, returned or cast, and is known as the declared type from then on. */
  record Assignment(Reference value, Type declared) {}

  /** A value's possible static types, and its origin if that is the same on every path. */
  static final class Reference extends BasicValue {
    final Set<Type> types;

    /** A string constant, {@link #OUTPUT_PATH}, or the instruction that made a varargs array. */
    final @Nullable Object origin;

    Reference(Set<Type> types, @Nullable Object origin) {
      super(REFERENCE_VALUE.getType());
      this.types = types;
      this.origin = origin;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Reference that
          && types.equals(that.types)
          && Objects.equals(origin, that.origin);
    }

    @Override
    public int hashCode() {
      return types.hashCode();
    }
  }

  final List<Call> calls = new ArrayList<>();
  final List<Assignment> assignments = new ArrayList<>();
  private final Map<Object, Set<Type>> varargs = new HashMap<>();

  private final Map<@Nullable AbstractInsnNode, List<Call>> byInstruction = new HashMap<>();
  private @Nullable AbstractInsnNode current;

  ValueFlow() {
    super(ASM9);
  }

  /** One for each time that the analyzer came to it. */
  List<Call> callsAt(AbstractInsnNode instruction) {
    return byInstruction.getOrDefault(instruction, List.of());
  }

  /** The types of an array's elements, which are exact for the array of a varargs call. */
  Set<Type> elements(Reference array) {
    Set<Type> stored = varargs.get(array.origin);
    return stored == null ? components(array) : stored;
  }

  @Override
  public @Nullable BasicValue newValue(@Nullable Type type) {
    return type != null && type.getSort() >= Type.ARRAY ? of(type) : super.newValue(type);
  }

  @Override
  public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    if (instruction instanceof TypeInsnNode made && made.getOpcode() == NEW) {
      return of(exactly(made.desc));
    }
    return instruction instanceof LdcInsnNode load && load.cst instanceof String text
        ? new Reference(Set.of(Type.getType(String.class)), text)
        : super.newOperation(instruction);
  }

  @Override
  public BasicValue copyOperation(AbstractInsnNode instruction, BasicValue value) {
    // An array that is kept in a variable can be changed elsewhere.
    return instruction.getOpcode() == ASTORE && varargs.containsKey(of(value).origin)
        ? new Reference(of(value).types, null)
        : value;
  }

  @Override
  public BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value)
      throws AnalyzerException {
    BasicValue result = super.unaryOperation(instruction, value);
    if (instruction.getOpcode() == ANEWARRAY) {
      varargs.putIfAbsent(instruction, new HashSet<>());
      return new Reference(of(result).types, instruction);
    } else if (instruction.getOpcode() == CHECKCAST) {
      assign(value, Type.getObjectType(((TypeInsnNode) instruction).desc));
    } else if (instruction.getOpcode() == PUTSTATIC) {
      assign(value, Type.getType(((FieldInsnNode) instruction).desc));
    }
    return result;
  }

  @Override
  public BasicValue binaryOperation(AbstractInsnNode instruction, BasicValue left, BasicValue right)
      throws AnalyzerException {
    if (instruction.getOpcode() == AALOAD) {
      return new Reference(components(of(left)), null);
    } else if (instruction.getOpcode() == PUTFIELD) {
      assign(right, Type.getType(((FieldInsnNode) instruction).desc));
    }
    return super.binaryOperation(instruction, left, right);
  }

  @Override
  public @Nullable BasicValue ternaryOperation(
      AbstractInsnNode store, BasicValue array, BasicValue index, BasicValue value) {
    for (Type component : components(of(array))) {
      assign(value, component);
    }
    varargs.getOrDefault(of(array).origin, new HashSet<>()).addAll(of(value).types);
    return null;
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, BasicValue value, BasicValue expected) {
    for (Type declared : of(expected).types) {
      assign(value, declared);
    }
  }

  @Override
  public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
      throws AnalyzerException {
    current = instruction;
    List<Reference> operands = new ArrayList<>();
    for (BasicValue value : values) {
      operands.add(of(value));
    }
    if (instruction instanceof MethodInsnNode call) {
      if (call.getOpcode() == INVOKESPECIAL) {
        // In super.hashCode(), what the receiver's own class overrides does not count.
        operands.set(0, of(exactly(call.owner)));
      }
      // The compiler checks for null in this way, and the value goes nowhere.
      if (!call.name.equals("requireNonNull") || call.getNext().getOpcode() != POP) {
        addCall(call.owner, call.name, call.desc, operands);
      }
      if (call.owner.equals("java/lang/System")
          && call.name.equals("getenv")
          && operands.size() == 1
          && "OUTPUT_PATH".equals(operands.get(0).origin)) {
        return new Reference(operands.get(0).types, OUTPUT_PATH);
      }
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      addDynamicCall(dynamic, operands);
    }
    return super.naryOperation(instruction, values);
  }

  @Override
  public BasicValue merge(BasicValue first, BasicValue second) {
    if (first instanceof Reference one && second instanceof Reference other) {
      Set<Type> types = new HashSet<>(one.types);
      types.addAll(other.types);
      return new Reference(types, Objects.equals(one.origin, other.origin) ? one.origin : null);
    }
    return super.merge(first, second);
  }

  private void addDynamicCall(InvokeDynamicInsnNode dynamic, List<Reference> operands) {
    if (!dynamic.bsm.getOwner().endsWith("/LambdaMetafactory")) {
      addCall(dynamic.bsm.getOwner(), dynamic.bsm.getName(), dynamic.desc, operands);
      return;
    }
    Handle target = (Handle) dynamic.bsmArgs[1];
    for (Type parameter : ((Type) dynamic.bsmArgs[2]).getArgumentTypes()) {
      operands.add(of(parameter));
    }
    addCall(target.getOwner(), target.getName(), target.getDesc(), operands);
    Type result =
        target.getTag() == H_NEWINVOKESPECIAL
            ? exactly(target.getOwner())
            : Type.getReturnType(target.getDesc());
    assign(of(result), ((Type) dynamic.bsmArgs[0]).getReturnType());
  }

  private void addCall(String owner, String name, String descriptor, List<Reference> operands) {
    int first = operands.size() - Type.getArgumentCount(descriptor);
    Reference receiver = first == 0 ? PRIMITIVE : operands.get(0);
    Call call =
        new Call(owner, name, descriptor, receiver, operands.subList(first, operands.size()));
    calls.add(call);
    byInstruction.computeIfAbsent(current, unused -> new ArrayList<>()).add(call);
  }

  private void assign(BasicValue value, Type declared) {
    assignments.add(new Assignment(of(value), declared));
  }

  private static Set<Type> components(Reference array) {
    Set<Type> components = new HashSet<>();
    for (Type type : array.types) {
      if (type.getSort() == Type.ARRAY) {
        components.addAll(of(Type.getType(type.getDescriptor().substring(1))).types);
      }
    }
    return components;
  }

  /** As a static type Object stands for any class, so a plain Object needs a name of its own. */
  private static Type exactly(String name) {
    return Type.getObjectType(name.equals("java/lang/Object") ? "java/lang/PlainObject" : name);
  }

  private static Reference of(Type type) {
    return type.getSort() < Type.ARRAY || type.equals(NULL_TYPE)
        ? PRIMITIVE
        : new Reference(Set.of(type), null);
  }

  private static Reference of(BasicValue value) {
    return value instanceof Reference reference ? reference : PRIMITIVE;
  }
}
