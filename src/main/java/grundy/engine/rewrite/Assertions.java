package grundy.engine.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Enables the assertions of an author's program in its own classes, since it may run in a JVM that
 * was started for a submission.
 */
public final class Assertions {
  private static final String QUESTION = "desiredAssertionStatus";

  /** The offset of the low byte of a class file's major version. */
  private static final int VERSION_BYTE = 7;

  private Assertions() {}

  public static Program enabledIn(Program program) {
    Map<String, byte[]> classes = new LinkedHashMap<>(program.classes());
    classes.replaceAll(
        (name, code) -> new String(code, ISO_8859_1).contains(QUESTION) ? enabledIn(code) : code);
    return program.withClasses(classes);
  }

  private static byte[] enabledIn(byte[] code) {
    // ASM refuses the classes of a JDK that is newer than itself, and this change suits any.
    byte[] older = code.clone();
    older[VERSION_BYTE] = Opcodes.V17;
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(older).accept(new Enabler(writer), 0);
    byte[] enabled = writer.toByteArray();
    enabled[VERSION_BYTE] = code[VERSION_BYTE];
    return enabled;
  }

  private static final class Enabler extends ClassVisitor {
    Enabler(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String type, String signature, String[] exceptions) {
      return new MethodVisitor(
          Opcodes.ASM9, super.visitMethod(access, method, type, signature, exceptions)) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String name, String descriptor, boolean isInterface) {
          if (owner.equals("java/lang/Class") && name.equals(QUESTION)) {
            super.visitInsn(Opcodes.POP);
            super.visitInsn(Opcodes.ICONST_1);
          } else {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
          }
        }
      };
    }
  }
}
