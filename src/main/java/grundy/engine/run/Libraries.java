package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import grundy.engine.run.child.TestFramework;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * JUnit and a teacher's jars, in a folder that the compiler and the tests' JVMs can read. Each is
 * put there when it is first needed, so no other grading pays for them.
 */
public final class Libraries {
  private static final String FOLDER = "libraries";
  private static final String JUNIT = "junit.jar";
  private static final String LAUNCHER = "launcher/";

  private final Workspace workspace;
  private final Set<String> installed = new HashSet<>();

  Libraries(Workspace workspace) {
    this.workspace = workspace;
  }

  Path folder() {
    return install(Map.of());
  }

  /** The class path of the tests' compilation. */
  public List<String> classPath(Map<String, Bytes> jars) {
    Map<String, Bytes> all = new HashMap<>(jars);
    all.put(JUNIT, Bytes.resource("grundy/libraries/" + JUNIT));
    Path folder = install(all);
    return inOrder(jars).map(name -> folder.resolve(name).toString()).toList();
  }

  /** The class path of their JVM, from the child's folder. */
  synchronized List<String> namesInChild(Map<String, Bytes> jars) throws IOException {
    if (!installed.contains(LAUNCHER)) {
      workspace.copyChildClasses(Protocol.testClasses());
      installed.add(LAUNCHER);
    }
    classPath(jars);
    Map<String, Bytes> classes = new HashMap<>();
    for (String type : TestFramework.CLASSES) {
      String file = type.replace('.', '/') + ".class";
      classes.put(LAUNCHER + file, Bytes.resource(file));
    }
    install(classes);
    return Stream.concat(inOrder(jars), Stream.of(LAUNCHER))
        .map(name -> FOLDER + "/" + name)
        .toList();
  }

  /** Our JUnit hides the teacher's, but a newer Hamcrest must hide the old core that it brings. */
  private static Stream<String> inOrder(Map<String, Bytes> jars) {
    return Stream.concat(Stream.of(JUNIT), jars.keySet().stream().sorted())
        .sorted(Comparator.comparing(name -> !name.contains("hamcrest")));
  }

  private synchronized Path install(Map<String, Bytes> files) {
    Map<String, Bytes> lacking = new HashMap<>(files);
    lacking.keySet().removeAll(installed);
    try {
      Path folder = workspace.whileOpen(() -> workspace.installInChild(FOLDER, lacking));
      installed.addAll(lacking.keySet());
      return folder;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy the tests' libraries: " + Reasons.of(e), e);
    }
  }
}
