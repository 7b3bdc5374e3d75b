package grundy.games.powers;

import grundy.games.kit.explain.Prose;
import grundy.games.kit.input.Ints;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Scene;
import grundy.games.kit.shape.Single;
import grundy.games.theory.WinSearch;
import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The powers game in play: for each power its sign, or 0. */
record SignState(Ints signs, int sum, int signed) implements GameState {
  private static final int MAX_POWERS = 1000;

  static GameState start(Single game) {
    GameState.require(
        game.n() <= MAX_POWERS,
        "a game of " + game.n() + " powers takes as many moves; play one of up to " + MAX_POWERS);
    return new SignState(Ints.from((int) game.n(), power -> 0), 0, 0);
  }

  private IntStream open() {
    return IntStream.rangeClosed(1, signs.size()).filter(exponent -> signs.get(exponent - 1) == 0);
  }

  private static int remainder(int exponent) {
    return new PowersPlay.Term(exponent, 1).remainder();
  }

  @Override
  public String prompt() {
    return "A move is an exponent and a sign, 1 or -1: 3 -1 gives 2^3 a minus. Second wins if 17 divides the sum.";
  }

  @Override
  public List<List<Long>> moves() {
    return open()
        .boxed()
        .flatMap(exponent -> Stream.of(Prose.longs(exponent, 1), Prose.longs(exponent, -1)))
        .toList();
  }

  @Override
  public Step play(List<Long> move) {
    GameState.require(
        move.size() == 2 && Math.abs(move.get(1)) == 1,
        "give two numbers, an exponent and then 1 or -1");
    GameState.require(
        move.get(0) >= 1 && move.get(0) <= signs.size(),
        "the exponents run from 1 to " + signs.size());
    PowersPlay.Term term = new PowersPlay.Term(move.get(0).intValue(), move.get(1).intValue());
    GameState.require(
        signs.get(term.exponent() - 1) == 0, "2^" + term.exponent() + " has its sign already");
    return new Step(
        term.words(),
        new SignState(
            signs.with(term.exponent() - 1, term.sign()),
            (sum + term.remainder()) % PowersRules.MODULUS,
            signed + 1));
  }

  /**
   * If First moves last, one of the two signs wins. Otherwise two powers of one kind change
   * nothing, as the winner answers one with the other, so a search needs at most one of each kind.
   */
  @Override
  public long value() {
    boolean firstMoves = signed % 2 == 0;
    if (signs.size() % 2 == 1 && signed < signs.size()) {
      return firstMoves ? 1 : -1;
    }
    int[] unpaired = new int[PowersRules.MODULUS / 2 + 1];
    open().forEach(exponent -> unpaired[1 << (exponent % PowersPlay.KINDS)] ^= 1);
    return new WinSearch<>(new PowersRules())
            .wins(new PowersRules.State(Ints.of(unpaired), sum, firstMoves))
        ? 1
        : -1;
  }

  @Override
  public String ending(String mover, String other) {
    return sum == 0 ? "The sum is a multiple of 17." : "The sum is " + sum + " modulo 17.";
  }

  @Override
  public Scene scene() {
    return new Scene(
        Picture.Kind.POWERS,
        Prose.longs(signs.size()),
        signs.longs(),
        "The sum so far is " + sum + " modulo 17.",
        List.of("Exponents without a sign: " + Scene.list(open().boxed())),
        open()
            .mapToObj(
                exponent ->
                    new Scene.Note(Prose.longs(exponent), "2^" + exponent, remainder(exponent)))
            .toList(),
        "The players have different aims, so there are no Grundy numbers. These are the remainders modulo 17.");
  }
}
