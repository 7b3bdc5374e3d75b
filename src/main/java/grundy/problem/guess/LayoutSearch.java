package grundy.problem.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Finds the cheapest layout that reads every example.
 *
 * <p>It starts from a layout that is one gap. Again and again it takes the cheapest layout, reads
 * the examples until each meets a gap, and fills one such gap in every way that suits the next
 * line. A gap is thus decided by whichever test first has something there, even if the first test's
 * list is empty. Only a few layouts go on from any one place in the examples, which keeps the
 * search from growing exponentially, and a budget of steps ends it whatever the examples are.
 */
final class LayoutSearch {
  private static final int MOST_FROM_ONE_PLACE = 24;
  private static final int MOST_LAYOUTS = 40_000;
  private static final long MOST_STEPS = 20_000_000;

  /** Examples beyond this many lines are read only by layouts that read the shorter ones. */
  private static final int GUIDING_LINES = 500;

  /**
   * @param cost of the layout itself
   * @param atLeast that and the cost of the oddities known so far
   * @param order breaks ties, so that the result never varies
   */
  private record Candidate(List<Part> layout, double cost, double atLeast, int order)
      implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      int byCost = Double.compare(atLeast, other.atLeast);
      return byCost != 0 ? byCost : Integer.compare(order, other.order);
    }
  }

  private final List<List<InputLine>> guides = new ArrayList<>();
  private final List<List<InputLine>> others = new ArrayList<>();
  private final PriorityQueue<Candidate> queue = new PriorityQueue<>();
  private final Map<List<Integer>, Integer> visits = new HashMap<>();
  private int made;
  private long steps;

  private LayoutSearch(List<List<InputLine>> examples) {
    int lines = 0;
    for (List<InputLine> example : examples) {
      lines += example.size();
      (guides.isEmpty() || lines <= GUIDING_LINES ? guides : others).add(example);
    }
  }

  /** The examples come shortest first. */
  static Optional<Reading> simplest(List<List<InputLine>> examples) {
    return new LayoutSearch(examples).run();
  }

  private Optional<Reading> run() {
    offer(List.of(new Part.Gap(0, 0, 0)), 0, 0);
    for (int tried = 0; tried < MOST_LAYOUTS && steps < MOST_STEPS && !queue.isEmpty(); tried++) {
      Candidate candidate = queue.remove();
      Reading reading = new Reading(candidate.layout());
      boolean fits = reading.read(guides);
      double total = fits ? candidate.cost() + oddities(reading) : Double.POSITIVE_INFINITY;
      if (total > candidate.atLeast() + 1e-6) {
        offer(candidate.layout(), candidate.cost(), total);
      } else if (!reading.stops().isEmpty() || readsOthers(reading)) {
        if (!reading.stops().isEmpty()) {
          extend(candidate, reading.stops());
        } else if (isAllUsed(candidate.layout(), reading)) {
          return Optional.of(reading);
        }
      }
      steps += reading.steps();
    }
    return Optional.empty();
  }

  private boolean readsOthers(Reading reading) {
    return reading.read(others) && Double.isFinite(Costs.ofOddities(reading));
  }

  private static double oddities(Reading reading) {
    return Costs.ofOddities(reading) + (reading.stops().isEmpty() ? Costs.ofWhole(reading) : 0);
  }

  private void extend(Candidate candidate, List<Reading.Stop> stops) {
    List<Integer> place = new ArrayList<>(List.of(gaps(candidate.layout())));
    Reading.Stop guide = stops.get(0);
    for (Reading.Stop stop : stops) {
      place.add(stop.rest().size());
      place.add(stop.gap().depth());
      guide = guide.rest().isEmpty() ? stop : guide;
    }
    if (visits.merge(place, 1, Integer::sum) > MOST_FROM_ONE_PLACE) {
      return;
    }
    for (Proposals.Proposal proposal : Proposals.at(guide, guides.size())) {
      offer(
          fill(candidate.layout(), guide.gap(), proposal.parts()),
          candidate.cost() + proposal.cost(),
          candidate.atLeast() + proposal.cost());
    }
  }

  private void offer(List<Part> layout, double cost, double atLeast) {
    if (Double.isFinite(atLeast)) {
      queue.add(new Candidate(layout, cost, atLeast, made++));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Equal gaps in different places are different gaps.
  private static List<Part> fill(List<Part> block, Part.Gap gap, List<Part> parts) {
    List<Part> filled = new ArrayList<>();
    for (Part part : block) {
      if (part == gap) {
        filled.addAll(parts);
      } else if (part instanceof Part.Repeat repeat) {
        filled.add(new Part.Repeat(repeat.count(), fill(repeat.body(), gap, parts)));
      } else {
        filled.add(part);
      }
    }
    return filled;
  }

  private static int gaps(List<Part> block) {
    int gaps = 0;
    for (Part part : block) {
      if (part instanceof Part.Repeat repeat) {
        gaps += gaps(repeat.body());
      } else if (part instanceof Part.Gap) {
        gaps++;
      }
    }
    return gaps;
  }

  private static boolean isAllUsed(List<Part> block, Reading reading) {
    for (Part part : block) {
      int fields = part instanceof Part.Line line ? line.fields() : 0;
      boolean used =
          part instanceof Part.Repeat repeat
              ? isAllUsed(repeat.body(), reading)
              : reading.seenBy(part).stream().anyMatch(seen -> seen.line().width() >= fields);
      if (!used) {
        return false;
      }
    }
    return true;
  }
}
