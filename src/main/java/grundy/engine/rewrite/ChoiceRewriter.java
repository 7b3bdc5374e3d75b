package grundy.engine.rewrite;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import grundy.engine.run.child.Choices;
import grundy.engine.run.child.RandomCalls;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a generator's random choices to classes of the judge's, which it adds to the program. */
public final class ChoiceRewriter {
  private static final String CALLS = Type.getInternalName(RandomCalls.class);
  private static final String RECEIVER = Type.getDescriptor(RandomGenerator.class);
  private static final Pattern RANDOM =
      Pattern.compile(
          "java/(util/(Random|SplittableRandom|concurrent/ThreadLocalRandom|random/RandomGenerator)|security/SecureRandom)");
  private static final Pattern HAS_STATIC_SOURCES =
      Pattern.compile("java/(lang/(Math|StrictMath|System)|util/Collections)");
  private static final Set<String> REPLACEMENTS =
      Stream.of(RandomCalls.class.getMethods())
          .filter(method -> Modifier.isStatic(method.getModifiers()))
          .map(method -> method.getName() + Type.getMethodDescriptor(method))
          .collect(Collectors.toUnmodifiableSet());

  private final ProgramClasses classes;

  private ChoiceRewriter(Program program) {
    classes = new ProgramClasses(program);
  }

  /**
   * A generator that takes a request from {@link Recording} as its input, if it can be rewritten.
   */
  public static Program recording(Program generator) {
    try {
      return new ChoiceRewriter(generator).rewrite();
    } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrTooLarge) {
      return generator;
    }
  }

  private Program rewrite() {
    for (ClassNode node : classes.own()) {
      for (MethodNode method : node.methods) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          redirect(method, instruction);
        }
      }
    }
    return classes.toProgram(Choices.class, RandomCalls.class);
  }

  private void redirect(MethodNode method, AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field
        && field.owner.equals("java/lang/System")
        && field.name.equals("in")) {
      method.instructions.set(
          field, new MethodInsnNode(INVOKESTATIC, CALLS, "in", "()" + field.desc));
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      redirectReference(dynamic);
    } else if (instruction instanceof MethodInsnNode call && call.getOpcode() != INVOKESPECIAL) {
      replacement(call.owner, call.name, call.desc)
          .ifPresent(
              descriptor ->
                  method.instructions.set(
                      call, new MethodInsnNode(INVOKESTATIC, CALLS, call.name, descriptor)));
    } else if (instruction instanceof MethodInsnNode call
        && call.owner.matches("java/util/(Splittable)?Random")
        && (call.name + call.desc).equals("<init>()V")) {
      method.instructions.insertBefore(
          call, new MethodInsnNode(INVOKESTATIC, CALLS, "seed", "()J"));
      call.desc = "(J)V";
      method.maxStack += 2;
    }
  }

  /** As in {@code random::nextInt}. A receiver that is captured must have the parameter's type. */
  private void redirectReference(InvokeDynamicInsnNode dynamic) {
    if (dynamic.bsmArgs.length > 1 && dynamic.bsmArgs[1] instanceof Handle target) {
      replacement(target.getOwner(), target.getName(), target.getDesc())
          .ifPresent(
              descriptor -> {
                dynamic.bsmArgs[1] =
                    new Handle(H_INVOKESTATIC, CALLS, target.getName(), descriptor, false);
                dynamic.desc = dynamic.desc.replaceFirst("^\\(L[^;]+;", "(" + RECEIVER);
              });
    }
  }

  /** The descriptor of the method of {@link RandomCalls} that stands in for this one. */
  private Optional<String> replacement(String owner, String name, String descriptor) {
    boolean ofRandom =
        RANDOM.matcher(classes.jdkAncestor(owner)).matches()
            && !classes.declares(owner, name, descriptor);
    return Optional.of(ofRandom ? "(" + RECEIVER + descriptor.substring(1) : descriptor)
        .filter(unused -> ofRandom || HAS_STATIC_SOURCES.matcher(owner).matches())
        .filter(replaced -> REPLACEMENTS.contains(name + replaced));
  }
}
