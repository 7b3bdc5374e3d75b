package grundy.engine.shrink;

import grundy.io.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Shrinks an input whose format is unknown, by shrinking the random choices of its generator. Each
 * candidate is printed by that generator, and so is valid.
 */
public final class ChoiceShrinker {
  /** Steps that cost a few runs for every choice wait until there are so few. */
  private static final int FEW_CHOICES = 100;

  private static final int MAX_SPAN_ITEMS = 3;
  private static final int REDRAWS = 24;

  /** So many draws at one site, in every run, are taken for a fixed size. */
  private static final int FIXED_DRAWS = 5;

  /**
   * What was found.
   *
   * @param trail failing inputs, each smaller than the one before
   * @param fixedDraws how often one site drew in even the shortest run; 0 if no size is fixed
   */
  public record Found(List<Bytes> trail, long fixedDraws) {}

  private final ChoiceSearch search;
  private final CountSteps counts;
  private final ValueSteps values;

  private ChoiceShrinker(ChoiceSearch search) {
    this.search = search;
    this.counts = new CountSteps(search);
    this.values = new ValueSteps(search);
  }

  public static Found shrink(ChoiceSearch.Subject subject, Recording first, Effort effort)
      throws InterruptedException {
    ChoiceShrinker shrinker = new ChoiceShrinker(new ChoiceSearch(subject, first, effort.cost()));
    TimeBox.run(effort.millis(), shrinker::run);
    long least = shrinker.search.leastDraws();
    return new Found(shrinker.search.trail(), least < FIXED_DRAWS ? 0 : least);
  }

  private void run() throws InterruptedException {
    // With no choices to replay, each site starts from its lowest, which shows the least size.
    search.replay(List.of());
    // Each step runs only when those before it have nothing more to give.
    List<TimeBox.Work> steps =
        List.of(
            counts::run,
            values::clearBlocks,
            this::dropSpans,
            values::lowerEach,
            this::redraw,
            values::lowerRelated);
    for (int next = 0; next < steps.size() && search.hasBudget(); ) {
      int found = search.trail().size();
      steps.get(next).run();
      next = search.trail().size() > found ? 0 : next + 1;
    }
  }

  /** Removes the turns of a loop or a recursion that has no count, and draws that were rejected. */
  private void dropSpans() throws InterruptedException {
    for (int at = 0; at < search.choices().size() && search.choices().size() <= FEW_CHOICES; at++) {
      List<RandomChoice> choices = search.choices();
      int from = at;
      for (int end = at + 1, items = 0; end < choices.size() && items < MAX_SPAN_ITEMS; end++) {
        if (choices.get(end).site() == choices.get(from).site()) {
          int to = end;
          items++;
          if (search.attempt(ChoiceSearch.without(choices, place -> place >= from && place < to))) {
            break;
          }
        }
      }
    }
  }

  /**
   * A smaller failure may share no values with this one, so lower counts are tried with new ones.
   */
  private void redraw() throws InterruptedException {
    SplittableRandom random = new SplittableRandom(search.trail().size());
    List<RandomChoice> choices = search.choices();
    for (int at = 0; at < choices.size() && choices.size() <= FEW_CHOICES; at++) {
      RandomChoice count = choices.get(at);
      for (int tries = 0; tries < REDRAWS && counts.isCount(count) && count.value() > 0; tries++) {
        long widest = tries % 2 == 0 ? 4 : Long.MAX_VALUE;
        List<RandomChoice> drawn = new ArrayList<>(choices);
        drawn.replaceAll(
            each ->
                counts.isCount(each)
                    ? each
                    : each.with(
                        random.nextLong(
                            each.isFraction() ? each.range() : Math.min(widest, each.range()))));
        drawn.set(at, count.with(count.value() - Math.max(1, count.value() / 4)));
        if (search.attempt(drawn)) {
          return;
        }
      }
    }
  }
}
