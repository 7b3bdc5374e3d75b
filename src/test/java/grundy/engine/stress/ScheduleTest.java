package grundy.engine.stress;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.stress.Schedule.Slot;
import grundy.games.Catalog;
import grundy.problem.Family;
import grundy.problem.Size;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private static final List<Family> FAMILIES =
      Catalog.find("nim-game").games().orElseThrow().families();

  private static Schedule schedule(long runs, @Nullable Size size) {
    return new Schedule(
        FAMILIES,
        /* ofGames= */ true,
        new StressPlan(runs, StressPlan.UNBOUNDED, size, null, null));
  }

  private static List<Slot> first(long count, Schedule schedule) {
    return LongStream.range(0, count).mapToObj(schedule::at).toList();
  }

  @Test
  void aCycleHasEveryFamilyAtEverySizeFromSmallToLarge() {
    Schedule schedule = schedule(StressPlan.UNBOUNDED, null);
    List<Slot> cycle = first(schedule.cycle(), schedule);

    assertThat(cycle).isSortedAccordingTo(Comparator.comparing(Slot::size));
    assertThat(cycle.stream().map(slot -> slot.family() + slot.size()).distinct())
        .hasSize(FAMILIES.size() * Size.values().length);
    assertThat(first(3L * schedule.cycle(), schedule)).doesNotHaveDuplicates();
    assertThat(first(schedule.cycle(), schedule(schedule.cycle(), null))).isEqualTo(cycle);
  }

  @Test
  void aFewRunsStillReachEverySize() {
    assertThat(first(10, schedule(10, null))).extracting(Slot::size).contains(Size.values());
  }

  @Test
  void oneSizeIsKeptTo() {
    assertThat(first(100, schedule(100, Size.LARGE)))
        .doesNotHaveDuplicates()
        .extracting(Slot::size)
        .containsOnly(Size.LARGE);
  }
}
