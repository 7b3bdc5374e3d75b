package grundy.engine.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * A program's use of a method, constructor or field that it does not declare itself.
 *
 * @param owner the JDK's class, also where the program names a subclass of its own
 * @param operands the receiver's type, if there is one and it is constructed, then the parameters'
 */
record JdkCall(String owner, String name, Receiver receiver, List<Type> operands) {
  enum Receiver {
    NONE,
    OBJECT,
    /** As in {@code super.hashCode()}, which passes over what the object's class overrides. */
    SUPER
  }

  /** Such as {@code java/lang/System.exit}. */
  String member() {
    return owner + "." + name;
  }

  /** The indices of the operands that are declared as one of these classes. */
  List<Integer> operandsOf(Set<String> classes) {
    List<Integer> found = new ArrayList<>();
    for (int index = 0; index < operands.size(); index++) {
      if (classes.contains(operands.get(index).getInternalName())) {
        found.add(index);
      }
    }
    return found;
  }

  /** The indices of those that are a File or a Path. */
  List<Integer> fileOperands() {
    return operandsOf(Set.of("java/io/File", "java/nio/file/Path"));
  }

  boolean isReceiver(int operand) {
    return operand == 0 && receiver != Receiver.NONE;
  }

  /** Whether it is a constructor that takes the name of a file first, and opens that file. */
  boolean opensNamedFile() {
    return name.equals("<init>")
        && operandsOf(Set.of("java/lang/String")).contains(0)
        && owner.matches(
            "java/io/(File(InputStream|OutputStream|Reader|Writer)|Print(Stream|Writer)"
                + "|RandomAccessFile)|java/util/(Formatter|zip/ZipFile|jar/JarFile)");
  }
}
