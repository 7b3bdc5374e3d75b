package grundy.engine.run.junit;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Run while the submission compiles, so that loading JUnit costs no real test its time. */
final class JunitWarmUp {
  @Test
  void test() {
    Assertions.assertThrows(AssertionError.class, () -> Assertions.assertEquals(1, 2));
  }
}
