package grundy.authoring.strength;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MutatorTest {
  private static final List<Mutation> ALL =
      Mutator.mutations(
          """
          class A {
            int nextInt() { return 1 + 2; }
            void main() {
              long sum = f(), best = 0;
              var seen = new long[8];
              if (sum < best)
                sum++;
            }
          }""");

  @Test
  void changesOneThingAtATimeAndSparesTheReader() {
    assertThat(ALL)
        .extracting(each -> each.change().line() + ": " + each.change().after())
        .contains(
            "4: int sum = (int) (f()), best = 0;",
            "4: long sum = f(), best = 1;",
            "5: var seen = new long[7];",
            "6: if (sum <= best)",
            "7: ;")
        .noneMatch(change -> change.startsWith("2:"));
  }

  @Test
  void aSampleHasEveryKindAndIsAlwaysTheSame() {
    assertThat(Mutator.sample(ALL, 5))
        .isEqualTo(Mutator.sample(ALL, 5))
        .extracting(Mutation::kind)
        .containsExactlyInAnyOrder(Mutation.Kind.values());
  }
}
