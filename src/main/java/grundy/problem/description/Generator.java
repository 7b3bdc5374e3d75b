package grundy.problem.description;

import grundy.problem.Size;
import grundy.problem.description.Rule.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/** Writes valid inputs: it drafts one, and after a dead end drafts again with other counts. */
final class Generator {
  private static final int DRAFTS = 60;
  private static final int FIRST_DRAFTS = 400;
  private static final int SMALL_REACH = 40;

  private static final long MAX_BUDGET = 12_000_000;
  private static final long FREE_WORK = 1_000_000;

  private final Grammar grammar;
  private final Roles roles;
  private final List<InputFamily> families = new ArrayList<>(List.of(InputFamily.values()));

  /** Shows that the description can be satisfied, and stands in when every draft fails. */
  private final String example;

  Generator(Grammar grammar, Roles roles) {
    this.grammar = grammar;
    this.roles = roles;
    if (grammar.root().all(Series.class).allMatch(series -> series.graph() == null)) {
      families.removeAll(InputFamily.TREES);
    }
    if (!roles.hasTests()) {
      families.removeAll(InputFamily.TESTS);
    }
    Extent.refuseHuge(grammar, roles);
    try {
      example =
          search(
              InputFamily.SMALL_VALUES,
              new SplittableRandom(0),
              1,
              false,
              MAX_BUDGET,
              FIRST_DRAFTS);
    } catch (InputDraft.DeadEnd deadEnd) {
      throw deadEnd
          .source()
          .mistake(
              "no input was found that satisfies "
                  + deadEnd.source().text()
                  + "; loosen it, or the ranges that it rests on");
    }
  }

  List<InputFamily> families() {
    return families;
  }

  String generate(InputFamily family, Size size, long seed, int index) {
    long name = Objects.hash(family.name(), size.name());
    SplittableRandom random =
        new SplittableRandom(
            new SplittableRandom(seed).nextLong() ^ (name << Integer.SIZE | index));
    long reach =
        switch (size) {
          case TINY -> 3 + Math.floorMod(index, 6);
          case SMALL -> SMALL_REACH;
          case LARGE -> 2_000;
          case MAX -> 10_000_000;
        };
    long budget =
        switch (size) {
          case TINY -> 300;
          case SMALL -> 10_000;
          case LARGE -> 300_000;
          case MAX -> MAX_BUDGET;
        };
    try {
      return search(
          family, random, reach, reach > SMALL_REACH, budget + 4L * example.length(), DRAFTS);
    } catch (InputDraft.DeadEnd deadEnd) {
      return example;
    }
  }

  /** Large counts are cut until they fit. Small ones may be too small, so they vary upwards. */
  private String search(
      InputFamily family,
      SplittableRandom random,
      long firstReach,
      boolean full,
      long budget,
      int drafts) {
    long reach = firstReach;
    boolean large = full;
    long work = 0;
    for (int tried = 1; ; tried++) {
      large &= tried <= drafts / 2;
      Dice dice =
          new Dice(
              random,
              large || tried <= 3 || tried % 2 == 0 ? family : InputFamily.MIXED,
              roles,
              reach,
              large);
      InputDraft draft = new InputDraft(grammar, roles, dice, budget);
      try {
        return checked(draft.text(grammar.root()));
      } catch (InputDraft.DeadEnd deadEnd) {
        work += draft.steps();
        if (tried == drafts || work > FREE_WORK + (full ? 6 * budget : 0)) {
          throw deadEnd;
        }
      }
      if (large) {
        reach =
            draft.isAbandoned() || tried > 4
                ? Math.min(reach, draft.largestCount()) * 2 / 3 + 1
                : reach;
      } else if (tried > 3) {
        reach = 1L << random.nextInt(Math.min(tried / 2, 20));
      }
    }
  }

  /** A draft can read as something else, as when one choice of an either starts like another. */
  private String checked(String text) {
    InputValidator validator = new InputValidator(grammar, text, true, null);
    if (validator.violation().isPresent()) {
      throw new InputDraft.DeadEnd(validator.brokenRule());
    }
    return text;
  }
}
