package grundy.engine.run.junit;

import grundy.engine.run.child.Protocol;
import grundy.engine.run.child.TestFramework;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Has the JUnit Platform run the chosen test methods. */
public final class JunitLauncher implements TestFramework {
  private static final Map<String, String> ENGINES =
      Map.of(
          Protocol.JUPITER, "org.junit.jupiter.engine.JupiterTestEngine",
          Protocol.VINTAGE, "org.junit.vintage.engine.VintageTestEngine");

  /** The judge times one test at a time, whatever the project's own settings ask for. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "junit.jupiter.execution.parallel.enabled", "false",
          "junit.vintage.execution.parallel.enabled", "false",
          "junit.platform.stacktrace.pruning.enabled", "false");

  private final Launcher launcher;

  /** Nothing is registered by itself, so that no library's listener takes part. */
  public JunitLauncher(String engines) throws ReflectiveOperationException {
    LauncherConfig.Builder config =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false);
    for (String engine : engines.split(" ", -1)) {
      config.addTestEngines(
          Class.forName(ENGINES.get(engine))
              .asSubclass(TestEngine.class)
              .getConstructor()
              .newInstance());
    }
    launcher = LauncherFactory.create(config.build());
    execute(List.of(DiscoverySelectors.selectClass(JunitWarmUp.class)));
  }

  @Override
  public void run(List<List<String>> tests, ClassLoader classes, Listener listener) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    Map<String, Integer> numbers = new HashMap<>();
    for (int number = 0; number < tests.size(); number++) {
      List<String> test = tests.get(number);
      List<DiscoverySelector> found = select(test, classes);
      selectors.addAll(found);
      if (found.isEmpty()) {
        listener.ended(number, Protocol.TestStatus.ABSENT, List.of("", "", ""), null);
      } else {
        numbers.put(test.get(test.size() - 2) + "#" + test.get(test.size() - 1), number);
      }
    }
    JunitEvents events = new JunitEvents(numbers, listener);
    execute(selectors, events);
    events.endTheRest();
  }

  private void execute(List<DiscoverySelector> selectors, TestExecutionListener... listeners) {
    launcher.execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(selectors)
            .configurationParameters(SETTINGS)
            .build(),
        listeners);
  }

  private static List<DiscoverySelector> select(List<String> test, ClassLoader loader) {
    List<Class<?>> outer = new ArrayList<>();
    try {
      for (String name : test.subList(0, test.size() - 1)) {
        outer.add(Class.forName(name, false, loader));
      }
    } catch (ClassNotFoundException takenOut) {
      return List.of();
    }
    Class<?> own = outer.remove(outer.size() - 1);
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (Method method :
        ReflectionSupport.findMethods(
            own,
            each -> each.getName().equals(test.get(test.size() - 1)),
            HierarchyTraversalMode.TOP_DOWN)) {
      selectors.add(
          outer.isEmpty()
              ? DiscoverySelectors.selectMethod(own, method)
              : DiscoverySelectors.selectNestedMethod(outer, own, method));
    }
    return selectors;
  }
}
