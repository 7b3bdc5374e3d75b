package grundy.catalog;

import grundy.fault.UnusableInputException;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/** The problems of "5 Days of Game Theory". A new one is a unit and a line in this list. */
public final class Catalog {
  private static final List<Listing> LISTINGS =
      List.of(
          new Listing(2, "nim-game", "Nim Game", "NimGame", "The nim-sum"),
          new Listing(2, "misere-nim", "Misère Nim", "MisereNim", "Nim with one exception"));

  private Catalog() {}

  /** All problems, in day order. */
  public static List<Problem> problems() {
    return List.copyOf(all());
  }

  /** All problems in day order, with what only a built-in problem has. */
  public static List<CatalogProblem> all() {
    List<CatalogProblem> problems = new ArrayList<>();
    for (Listing listing : LISTINGS) {
      problems.add(new CatalogProblem(listing));
    }
    return List.copyOf(problems);
  }

  /**
   * The problem with this id, alias or title, in any letter case and with or without accents.
   *
   * @throws UnusableInputException suggesting the nearest names
   */
  public static Problem find(String name) {
    return named(name);
  }

  /** As {@link #find}, with what only a built-in problem has. */
  public static CatalogProblem named(String name) {
    String key = Names.key(name);
    for (Listing listing : LISTINGS) {
      if (key.equals(Names.key(listing.id())) || key.equals(Names.key(listing.alias()))) {
        return new CatalogProblem(listing);
      }
    }
    // Titles come second because an accent in one takes the slow way through Names.key.
    for (Listing listing : LISTINGS) {
      if (key.equals(Names.key(listing.title()))) {
        return new CatalogProblem(listing);
      }
    }
    List<String> ids = LISTINGS.stream().map(Listing::id).toList();
    throw new UnusableInputException(
        Names.unknown("problem", name, ids) + "; grundy problems lists them all");
  }
}
