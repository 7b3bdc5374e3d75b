package grundy.engine.rewrite;

import grundy.engine.run.child.Protocol;
import grundy.io.Bytes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A program's parsed classes, by internal name. Any other class is the JDK's. */
final class ProgramClasses {
  private static final String JUDGE_PACKAGE = Protocol.class.getPackageName().replace('.', '/');

  private final Program original;
  private final Map<String, ClassNode> classes = new HashMap<>();

  ProgramClasses(Program program) {
    this.original = program;
    for (byte[] bytes : program.classes().values()) {
      ClassNode node = new ClassNode();
      new ClassReader(bytes).accept(node, 0);
      classes.put(node.name, node);
    }
  }

  Program original() {
    return original;
  }

  /** All but those that an earlier rewriting added. */
  List<ClassNode> own() {
    return classes.values().stream().filter(node -> !node.name.startsWith(JUDGE_PACKAGE)).toList();
  }

  @Nullable ClassNode find(String name) {
    return classes.get(name);
  }

  /** Whether the member is in this class or a superclass, and is not inherited from the JDK. */
  boolean declares(String owner, String member, String descriptor) {
    for (ClassNode node = find(owner); node != null; node = find(node.superName)) {
      for (MethodNode method : node.methods) {
        if (method.name.equals(member) && method.desc.equals(descriptor)) {
          return true;
        }
      }
      for (FieldNode field : node.fields) {
        if (field.name.equals(member) && field.desc.equals(descriptor)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The class itself if it is the JDK's, else the nearest superclass that is. */
  String jdkAncestor(String name) {
    ClassNode node = find(name);
    return node == null ? name : jdkAncestor(node.superName);
  }

  /** The classes as they are now, with some of the judge's own. */
  Program toProgram(Class<?>... added) {
    Map<String, byte[]> files = new HashMap<>();
    for (ClassNode node : classes.values()) {
      ClassWriter writer = new ClassWriter(0);
      node.accept(writer);
      files.put(node.name.replace('/', '.'), writer.toByteArray());
    }
    for (Class<?> outer : added) {
      for (Class<?> type : outer.getNestMembers()) {
        files.put(
            type.getName(), Bytes.resource(type.getName().replace('.', '/') + ".class").all());
      }
    }
    return original.withClasses(files);
  }
}
