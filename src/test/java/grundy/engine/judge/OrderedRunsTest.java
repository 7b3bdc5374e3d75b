package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Latches fix the order in which runs end. */
class OrderedRunsTest {
  private final List<Long> delivered = new ArrayList<>();
  private final CountDownLatch laterRunEnded = new CountDownLatch(1);

  @Test
  void resultsComeInOrderThoughALaterRunEndsFirst() throws InterruptedException {
    run(
        4,
        number -> false,
        number -> {
          if (number == 0) {
            laterRunEnded.await();
          } else if (number == 3) {
            laterRunEnded.countDown();
          }
          return number;
        });

    assertThat(delivered).containsExactly(0L, 1L, 2L, 3L);
  }

  @Test
  void whatARunAfterTheLastOneThrowsIsDropped() throws InterruptedException {
    run(
        4,
        number -> number == 0,
        number -> {
          if (number > 0) {
            laterRunEnded.countDown();
            throw new IllegalStateException();
          }
          laterRunEnded.await();
          return number;
        });

    assertThat(delivered).containsExactly(0L);
  }

  @Test
  void aRunAfterTheLastOneIsInterrupted() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    run(
        2,
        number -> true,
        number -> {
          if (number == 1) {
            started.countDown();
            new CountDownLatch(1).await();
          }
          started.await();
          return number;
        });

    assertThat(delivered).containsExactly(0L);
  }

  @Test
  void whatARunThatCountsThrowsIsThrownAfterTheResultsBeforeIt() {
    assertThatThrownBy(
            () ->
                run(
                    9,
                    number -> false,
                    number -> {
                      if (number >= 2) {
                        throw new IllegalStateException("run " + number);
                      }
                      return number;
                    }))
        .hasMessage("run 2");
    assertThat(delivered).containsExactly(0L, 1L);
  }

  private void run(int count, Predicate<Long> isLast, OrderedRuns.Lane<Long> lane)
      throws InterruptedException {
    new OrderedRuns<Long>(count, number -> delivered.add(number) && !isLast.test(number))
        .run(List.of(lane, lane), () -> {});
  }
}
