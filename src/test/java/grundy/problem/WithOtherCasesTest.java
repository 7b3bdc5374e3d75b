package grundy.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;

class WithOtherCasesTest {
  /** One left to its default would make a batch or a cached problem judge by other rules. */
  @Test
  void passesOnEverythingOfAProblemButItsCases() {
    assertThat(WithOtherCases.class.getMethods())
        .filteredOn(method -> method.getDeclaringClass() == Problem.class)
        .filteredOn(method -> !Modifier.isStatic(method.getModifiers()))
        .extracting(Method::getName)
        .containsExactly("cases");
  }
}
