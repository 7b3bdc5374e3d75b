package grundy.games.nim;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.PileFamilies;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Piles;
import grundy.problem.Limits;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The format and the families of poker-nim. */
public final class PokerNimProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..100 k=1..100
            size[n]=1..10^9
          """);
  private static final int ADDITIONS = INPUT.bound("k").high();
  private static final PokerPiles.Bounds FORMAT =
      new PokerPiles.Bounds(
          new Piles.Bounds(INPUT.bound("n"), INPUT.bound("size")), INPUT.bound("k"));

  public static final Definition<PokerPiles> DEFINITION =
      new Definition<>(
          "Poker Nim",
          "Reversible moves",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of(
              "String", "pokerNim", Methods.length("n"), Methods.number("k"), Methods.row("c")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "k", 5, "size", 31),
          /* large= */ Map.of("n", 50),
          PokerNimProblem::recipes,
          PokerNimModel::new,
          PokerNimExplainer::new,
          PokerNimProblem::play);

  private PokerNimProblem() {}

  private static Playable<PokerPiles> play() {
    return new Playable<>(
        Players.ORDINAL,
        "k and then the piles, as in 1 3 4 5",
        draw -> new PokerPiles(1, SmallGames.row(draw, 3, 1, 7)),
        PokerState::start);
  }

  private static List<Recipe<PokerPiles>> recipes() {
    PileFamilies families = PileFamilies.of(FORMAT.piles());
    return Stream.concat(families.recipes().stream(), Stream.of(families.sumOverflow()))
        .map(recipe -> recipe.map(PokerNimProblem::withAdditions))
        .toList();
  }

  private static PokerPiles withAdditions(Draw draw, Ints sizes) {
    int most = draw.bySize(2, 5, ADDITIONS, ADDITIONS);
    return new PokerPiles(1 + draw.place(most), sizes);
  }
}
