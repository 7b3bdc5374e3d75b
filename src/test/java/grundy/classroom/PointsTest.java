package grundy.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.classroom.assignment.Points;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointsTest {
  @Test
  void aStoredShareEarnsWhatExactArithmeticGives() {
    for (String worth : List.of("0.03", "2.5", "12.75", "100", "999999999.99")) {
      BigDecimal points = new BigDecimal(worth);
      for (int most = 1; most <= 120; most++) {
        for (int score = 0; score <= most; score++) {
          assertThat(Points.earned((double) score / most, points))
              .as("%d/%d of %s", score, most, worth)
              .isEqualByComparingTo(
                  points
                      .multiply(BigDecimal.valueOf(score))
                      .divide(BigDecimal.valueOf(most), 2, RoundingMode.HALF_UP));
        }
      }
    }
  }

  @Test
  void aFaultOfTheJudgeLeavesNoMarkUnlessNothingCouldEarnMore() {
    assertThat(Points.earned(Points.best(List.of(0.5, -1.0), each -> each), BigDecimal.TEN))
        .isNull();
    assertThat(Points.best(List.of(1.0, -1.0), each -> each)).isEqualTo(1);
    assertThat(Points.total(Arrays.asList(BigDecimal.TEN, null))).isNull();
  }
}
