package grundy.engine.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a generator's values simpler: singly, in blocks, and in pairs that keep a relation. */
final class ValueSteps {
  /** So near its target, every value is tried. */
  private static final int NEAR = 4;

  private static final int MIN_BLOCK = 8;
  private static final int PARTNERS = 3;

  private final ChoiceSearch search;

  ValueSteps(ChoiceSearch search) {
    this.search = search;
  }

  /** For an input that stays long. */
  void clearBlocks() throws InterruptedException {
    for (int length = search.choices().size(); length >= MIN_BLOCK; length /= 2) {
      for (int from = 0; from < search.choices().size() && search.hasBudget(); from += length) {
        List<Integer> block = IntStream.range(from, from + length).boxed().toList();
        if (!search.attempt(search.changed(block, each -> each.with(0)))
            && search.size().hasNegative()) {
          search.attempt(search.changed(block, each -> each.with(each.range() / 2)));
        }
      }
    }
  }

  void lowerEach() throws InterruptedException {
    for (int at = 0; at < search.choices().size() && search.hasBudget(); at++) {
      List<Integer> place = List.of(at);
      RandomChoice choice = search.choices().get(at);
      // The highest value is the one that ends a loop such as while (nextInt(5) < 3).
      if (choice.isFraction() || choice.range() <= 100) {
        search.attempt(search.changed(place, each -> each.with(each.range() - 1)));
      }
      // A generator may use only a remainder of what it drew.
      for (long modulus :
          choice.isFraction() || choice.range() < Integer.MAX_VALUE
              ? List.<Long>of()
              : List.of(1_000L, 100L, 10L)) {
        search.attempt(search.changed(place, each -> each.with(each.value() % modulus)));
      }
      simplify(place);
    }
  }

  /** Equal values together, two by the same amount, and one while another rises. */
  void lowerRelated() throws InterruptedException {
    for (int at = 0; at < search.choices().size() && search.hasBudget(); at++) {
      List<RandomChoice> choices = search.choices();
      RandomChoice choice = choices.get(at);
      List<Integer> alike =
          IntStream.range(at, choices.size())
              .filter(other -> choices.get(other).range() == choice.range())
              .boxed()
              .toList();
      simplify(
          alike.stream().filter(other -> choices.get(other).value() == choice.value()).toList());
      simplify(alike);
      for (int partner : alike.subList(1, Math.min(alike.size(), 1 + PARTNERS))) {
        simplify(List.of(at, partner));
        transfer(at, partner);
      }
    }
  }

  private void transfer(int from, int to) throws InterruptedException {
    List<RandomChoice> choices = new ArrayList<>(search.choices());
    if (to < choices.size()) {
      RandomChoice taker = choices.get(to);
      long amount = Math.min(choices.get(from).value(), taker.range() - 1 - taker.value());
      choices.set(from, choices.get(from).with(choices.get(from).value() - amount));
      choices.set(to, taker.with(taker.value() + amount));
      search.attempt(choices);
    }
  }

  /** Towards the lowest value, or the middle one, which is 0 in a range such as -100 to 100. */
  private void simplify(List<Integer> places) throws InterruptedException {
    if (places.get(places.size() - 1) < search.choices().size() && search.size().hasNegative()) {
      RandomChoice first = search.choices().get(places.get(0));
      shift(places, first.range() / 2 - first.value());
    }
    List<RandomChoice> choices = search.choices();
    if (places.get(places.size() - 1) < choices.size()) {
      shift(places, -places.stream().mapToLong(at -> choices.get(at).value()).min().orElseThrow());
    }
  }

  /** Adds as much of {@code whole} as it can to each of the places, by a binary search. */
  private void shift(List<Integer> places, long whole) throws InterruptedException {
    List<RandomChoice> start = search.choices();
    int sign = Long.signum(whole);
    long distance = Math.abs(whole);
    long grain = start.get(places.get(0)).isFraction() ? Math.max(1, distance >> 6) : 1;
    for (long left = 0; left < Math.min(distance, grain > 1 ? 1 : NEAR); left++) {
      if (add(start, places, sign * (distance - left))) {
        return;
      }
    }
    long good = add(start, places, sign * (distance / 2)) ? distance / 2 : 0;
    long bad = good > 0 ? distance : distance / 2;
    if (good == 0 && (distance <= NEAR || !add(start, places, sign * grain))) {
      return;
    }
    while (bad - good > grain && search.hasBudget()) {
      long middle = good + (bad - good) / 2;
      if (add(start, places, sign * middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
  }

  private boolean add(List<RandomChoice> start, List<Integer> places, long amount)
      throws InterruptedException {
    List<RandomChoice> choices = new ArrayList<>(start);
    places.forEach(at -> choices.set(at, start.get(at).with(start.get(at).value() + amount)));
    return amount != 0 && search.attempt(choices);
  }
}
