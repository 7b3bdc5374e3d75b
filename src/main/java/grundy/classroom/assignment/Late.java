package grundy.classroom.assignment;

import grundy.io.Words;
import grundy.store.history.Correction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What late work costs.
 *
 * @param perDay the percent of its points that it loses for each day begun
 * @param days after so many it is practice
 */
public record Late(BigDecimal perDay, int days) {
  public static final Late NONE = new Late(BigDecimal.ZERO, 0);

  /** When work stops earning points. */
  public @Nullable Instant lastChance(@Nullable Instant deadline) {
    return deadline == null ? null : deadline.plus(Duration.ofDays(days));
  }

  /** Nothing for work that came too late to earn any. */
  public Optional<Adjustment> of(Instant sent, @Nullable Instant deadline) {
    if (deadline == null || sent.isBefore(deadline)) {
      return Optional.of(Adjustment.NONE);
    }
    long begun = Duration.between(deadline, sent).toDays() + 1;
    BigDecimal percent = perDay.multiply(BigDecimal.valueOf(begun)).min(BigDecimal.valueOf(100));
    return begun > days
        ? Optional.empty()
        : Optional.of(new Adjustment((int) begun, Points.plain(percent), Correction.NONE));
  }

  /** What becomes of work after the deadline, as a sentence. */
  public String rule() {
    return days == 0
        ? "Later ones are practice."
        : "A later one loses %s%% for each day begun, and after %s it is practice."
            .formatted(Points.text(perDay), Words.count(days, "day"));
  }
}
