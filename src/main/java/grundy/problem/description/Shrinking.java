package grundy.problem.description;

import grundy.problem.Size;
import grundy.problem.description.InputLayout.Dimension;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Looks for a smallest failing input. The steps go from those that gain most for a run to those
 * that gain least, and any gain starts them again.
 */
final class Shrinking {
  /** Into how many stretches a dimension is cut, at first and at most. */
  private static final int COARSE = 16;

  private static final int FINE = 256;
  private static final int FIRST_SAMPLES = 30;
  private static final int ALL_SAMPLES = 250;

  /** Sampling ends early if few generated inputs are smaller. */
  private static final int FREE_DRAWS = 300;

  private static final int DRAWS_PER_SAMPLE = 12;
  private static final int LONG_TEXT = 200;

  /** A brute force may take long even on half of such an input, so tiny ones come first. */
  private static final int HUGE_TEXT = 20_000;

  private final Smallest smallest;
  private final Generator generator;
  private final Lowering lowering;
  private int draws;
  private int samples;

  Shrinking(Smallest smallest, Generator generator) {
    this.smallest = smallest;
    this.generator = generator;
    this.lowering = new Lowering(smallest);
  }

  String run() throws InterruptedException {
    boolean gained = true;
    while (gained && !smallest.isSpent()) {
      gained =
          (smallest.text().length() > HUGE_TEXT && sample(FIRST_SAMPLES))
              || drop(COARSE, edit -> {})
              || (smallest.text().length() > LONG_TEXT && sample(FIRST_SAMPLES))
              || dropWithValuesAt(Long.MAX_VALUE)
              || dropWithValuesAt(Long.MIN_VALUE)
              || drop(FINE, edit -> {})
              || lower()
              || sample(ALL_SAMPLES);
    }
    return smallest.text();
  }

  private boolean lower() throws InterruptedException {
    boolean lowered = false;
    while (lowering.inGroups()) {
      lowered = true;
    }
    return lowering.oneByOne() || lowered;
  }

  /** An overflow needs fewer values if they are at their bounds. */
  private boolean dropWithValuesAt(long extreme) throws InterruptedException {
    return drop(
        2,
        edit -> {
          InputLayout layout = smallest.layout();
          edit.change(
              IntStream.range(0, layout.parts().size()).filter(layout::isQuantity).toArray(),
              value -> extreme);
        });
  }

  private boolean drop(int pieces, Consumer<Edit> alsoChange) throws InterruptedException {
    boolean dropped = false;
    for (int i = 0; i < smallest.layout().dimensions().size() && !smallest.isSpent(); i++) {
      dropped |= drop(i, pieces, alsoChange);
    }
    return dropped;
  }

  /** Tries ever shorter stretches of one dimension, from its end, up to so many pieces. */
  private boolean drop(int which, int pieces, Consumer<Edit> alsoChange)
      throws InterruptedException {
    boolean dropped = false;
    long stretch = spare(which);
    while (stretch > 0 && size(which) / stretch <= pieces) {
      for (long end = size(which);
          end > 0 && stretch <= spare(which);
          end = Math.min(end - stretch, size(which))) {
        dropped |= remove(which, Math.max(0, end - stretch), end, alsoChange);
      }
      stretch = Math.min(spare(which), stretch == 1 ? 0 : stretch - stretch / 2);
    }
    // Counts that must stay even, or just pass a threshold, still lose their last places.
    for (; stretch > 0; stretch = Math.min(spare(which), stretch / 2)) {
      dropped |= remove(which, size(which) - stretch, size(which), alsoChange);
    }
    return dropped;
  }

  private boolean remove(int which, long from, long to, Consumer<Edit> alsoChange)
      throws InterruptedException {
    InputLayout layout = smallest.layout();
    Dimension dimension = layout.dimensions().get(which);
    for (Removal.Mending mending : Removal.Mending.values()) {
      Supplier<Edit> removal =
          () -> {
            Edit edit = new Removal(layout, dimension, from, to, mending).edit();
            alsoChange.accept(edit);
            return edit;
          };
      if (smallest.accepts(removal)) {
        return true;
      } else if (dimension.indices().isEmpty()) {
        break;
      }
    }
    return false;
  }

  private long size(int which) {
    List<Dimension> dimensions = smallest.layout().dimensions();
    return which < dimensions.size() ? dimensions.get(which).size() : 0;
  }

  /** How many places the dimension could lose. */
  private long spare(int which) {
    return size(which) <= 0 ? 0 : size(which) - smallest.layout().dimensions().get(which).least();
  }

  /** Tries tiny generated inputs, which may fail where no part of this one does. */
  private boolean sample(int most) throws InterruptedException {
    List<InputFamily> families = generator.families();
    while (samples < most
        && draws < FREE_DRAWS + samples * DRAWS_PER_SAMPLE
        && !smallest.isSpent()) {
      // Every other one has small values, since those make the shortest inputs.
      InputFamily family =
          draws % 2 == 0 ? InputFamily.SMALL_VALUES : families.get(draws / 2 % families.size());
      String candidate = generator.generate(family, Size.TINY, draws, draws++ / 2);
      // Where even tiny inputs are long, each costs as much as many draws.
      draws += candidate.length() / LONG_TEXT;
      int runs = smallest.runs();
      boolean fails = smallest.accepts(candidate);
      samples += smallest.runs() - runs;
      if (fails) {
        return true;
      }
    }
    return false;
  }
}
