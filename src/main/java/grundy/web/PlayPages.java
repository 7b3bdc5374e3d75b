package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.CatalogProblem;
import grundy.games.Challenge;
import grundy.games.kit.input.TypedNumbers;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Scene;
import grundy.io.Bytes;
import grundy.io.Json;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Problem;
import grundy.view.svg.Controls;
import grundy.view.svg.Drawing;
import grundy.web.http.Body;
import grundy.web.http.Refusal;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game against the perfect opponent. The page sends the start and every move, so nothing is kept
 * here.
 */
record PlayPages(Site site) {
  /** With the bounds of a game, these two bound the work of a request. */
  private static final int MAX_BODY_BYTES = 128 << 10;

  private static final int MAX_MOVES = 1000;
  private static final int MAX_CHOICES = 48;
  private static final int MAX_START = 200;

  /**
   * Where a game starts: from an input, from typed numbers, or else from a small game by the seed.
   *
   * @param game which game of the input, from 0
   * @param claim a program's answer for that game, which decides the side in place of {@code
   *     second}
   */
  record Start(
      @Nullable String input,
      int game,
      @Nullable String claim,
      @Nullable String numbers,
      long seed,
      boolean second) {}

  /**
   * What the page asks for.
   *
   * @param moves those of both players so far
   * @param selected the start of a move, which was pointed at
   */
  record Ask(
      @Nullable Start start,
      @Nullable List<@Nullable String> moves,
      @Nullable String move,
      @Nullable String selected,
      boolean undo,
      boolean hint,
      boolean notes) {}

  /** The side that the person has, the moves to send next time, and the position as a fragment. */
  record Answer(
      boolean second,
      List<String> moves,
      boolean canUndo,
      boolean over,
      String prompt,
      String numbers,
      String html) {}

  record Choice(String move, String words, boolean hinted) {}

  record Ending(
      String tone,
      String result,
      String review,
      String conclusion,
      @Nullable Integer retry,
      List<String> turns) {}

  record View(
      String side,
      String challenge,
      List<String> latest,
      Drawing drawing,
      Scene scene,
      boolean notes,
      boolean selecting,
      List<Choice> choices,
      boolean more,
      String hint,
      @Nullable Ending ending) {}

  void play(Context request, CatalogProblem problem) {
    Ask ask = read(request);
    if (ask.notes() && !Viewer.of(request).seesSolutions()) {
      throw new Refusal(Refusal.FORBIDDEN, "The theory stays closed until the deadline.");
    }
    Start start =
        ask.start() == null
            ? new Start(null, 0, null, null, Problem.DEFAULT_SEED, false)
            : ask.start();
    Game game = game(problem, start);
    Challenge challenge =
        start.claim() == null
            ? new Challenge(start.second(), "", "")
            : Challenge.of(problem, game, start.claim());
    Match match = problem.play().match(game, challenge.second());
    advance(match, ask);
    Site.json(
        request,
        new Answer(
            challenge.second(),
            match.turns().stream().map(turn -> Match.text(turn.move())).toList(),
            match.canUndo(),
            match.isOver(),
            match.state().prompt(),
            problem.play().numbers(),
            site.render("position", view(match, ask, challenge))));
  }

  private static Ask read(Context request) {
    try {
      byte[] body =
          Body.bytes(
              request,
              MAX_BODY_BYTES,
              "This game is too large for the page. Play it with grundy play.");
      Ask ask = Json.read(new String(body, UTF_8), Ask.class);
      return Objects.requireNonNullElse(ask, new Ask(null, null, null, null, false, false, false));
    } catch (IOException e) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body is not a game's start and moves in JSON.");
    }
  }

  private static Game game(CatalogProblem problem, Start start) {
    if (start.input() != null) {
      List<Game> games = problem.games().read(Bytes.of(start.input()));
      if (start.game() < 0 || start.game() >= games.size()) {
        throw new Refusal(Refusal.BAD_REQUEST, "The input has no such game.");
      }
      return games.get(start.game());
    }
    return start.numbers() == null
        ? problem.play().winnable(start.second(), start.seed())
        : problem.typedGame(TypedNumbers.split(start.numbers()));
  }

  private static void advance(Match match, Ask ask) {
    List<@Nullable String> moves = ask.moves() == null ? List.of() : ask.moves();
    if (moves.size() + (ask.move() == null ? 0 : 2) > MAX_MOVES) {
      throw new Refusal(
          Refusal.TOO_LARGE,
          "The page plays up to "
              + Words.number(MAX_MOVES)
              + " moves. Play a longer game with grundy play.");
    }
    moves.forEach(move -> match.play(Match.numbers(String.valueOf(move))));
    match.answer();
    if (ask.undo()) {
      match.undo();
    } else if (ask.move() != null) {
      match.play(Match.numbers(ask.move()));
      match.answer();
    }
  }

  private static View view(Match match, Ask ask, Challenge challenge) {
    GameState state = match.state();
    Scene scene = state.scene();
    boolean notes = ask.notes() && !match.isOver();
    Match.Hint hint = ask.hint() && !match.isOver() ? match.hint() : new Match.Hint(List.of(), "");
    List<Long> selected =
        ask.selected() == null || ask.selected().isEmpty()
            ? List.of()
            : Match.numbers(ask.selected());
    Controls controls =
        new Controls(state, selected, hint.move(), notes ? scene.notes() : List.of());
    Drawing drawing = Drawing.of(scene, controls);
    List<List<Long>> undrawn = controls.undrawn().toList();
    List<String> turns = match.turns().stream().map(Match.Turn::sentence).toList();
    return new View(
        match.side(),
        challenge.sentence(),
        latest(match, turns),
        drawing,
        scene,
        notes,
        !controls.selected().isEmpty(),
        withHint(undrawn, hint.move()).stream()
            .map(
                move ->
                    new Choice(
                        Match.text(move), state.play(move).words(), move.equals(hint.move())))
            .toList(),
        undrawn.size() > MAX_CHOICES,
        hint.sentence(),
        match.isOver() ? ending(match, turns, challenge) : null);
  }

  /** The first few moves, the last of which gives way to the hinted one. */
  private static List<List<Long>> withHint(List<List<Long>> moves, List<Long> hinted) {
    List<List<Long>> shown = new ArrayList<>(moves.subList(0, Math.min(MAX_CHOICES, moves.size())));
    if (moves.contains(hinted) && !shown.contains(hinted)) {
      shown.set(MAX_CHOICES - 1, hinted);
    }
    return shown;
  }

  /** The last two moves. An opponent that starts has moved before the person saw the game. */
  private static List<String> latest(Match match, List<String> turns) {
    if (turns.size() == 1) {
      return List.of(
          Words.abridge(match.turns().get(0).from().scene().summary(), MAX_START), turns.get(0));
    }
    return turns.subList(Math.max(0, turns.size() - 2), turns.size());
  }

  private static Ending ending(Match match, List<String> turns, Challenge challenge) {
    Integer retry = match.mistake().map(turn -> turn.number() - 1).orElse(null);
    return new Ending(
        retry != null ? "bad" : match.isWon() ? "good" : "quiet",
        match.ending(),
        match.review(),
        challenge.conclusion(),
        retry,
        turns);
  }
}
