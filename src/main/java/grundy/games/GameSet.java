package grundy.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.kit.Definition;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.Bound;
import grundy.games.kit.input.GameReader;
import grundy.games.kit.input.InputReader;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.TypedNames;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Family;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Shrinker;
import grundy.problem.Size;
import grundy.problem.TestCase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads, writes, solves and generates the games of one problem. */
final class GameSet<G extends Game> implements Games {
  private final String id;
  private final Definition<G> definition;
  private final Bound gameCount;
  private final String referenceClass;
  private volatile @Nullable List<Recipe<G>> recipes;

  GameSet(String id, Definition<G> definition, String referenceClass) {
    this.id = id;
    this.definition = definition;
    this.gameCount = definition.input().gameCount();
    this.referenceClass = referenceClass;
  }

  @Override
  public List<String> outcomes() {
    return definition.outcomes();
  }

  @Override
  public void validate(Bytes input) {
    scan(input, true, bound -> bound, GameReader::skip);
  }

  @Override
  public List<Game> read(Bytes input) {
    List<Game> games = new ArrayList<>();
    scan(
        InputReader.toAscii(input),
        false,
        bound -> bound,
        reader -> games.add(definition.format().game(reader.next())));
    return Collections.unmodifiableList(games);
  }

  @Override
  public Game gameAt(Bytes input, int index) {
    try (InputStream in = input.open()) {
      GameReader games =
          new GameReader(
              definition.input(), new InputReader(in, /* strict= */ false), bound -> bound);
      Objects.checkIndex(index, games.count());
      for (int skipped = 0; skipped < index; skipped++) {
        games.skip();
      }
      return definition.format().game(games.next());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Bytes write(List<Game> games) {
    if (games.isEmpty() || games.size() > gameCount.high()) {
      throw new IllegalArgumentException(games.size() + " games break " + gameCount.text());
    }
    return Bytes.of(
        games.stream().map(Game::text).collect(Collectors.joining("", games.size() + "\n", "")));
  }

  /** The reference is in the default package, which only reflection can reach. */
  @Override
  public Bytes solve(Bytes input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (InputStream in = input.open();
        PrintStream out = new PrintStream(output, false, UTF_8)) {
      Class.forName(referenceClass)
          .getMethod("solve", InputStream.class, PrintStream.class)
          .invoke(null, in, out);
    } catch (InvocationTargetException e) {
      throw new JudgeFaultException(
          "the reference " + referenceClass + " failed: " + e.getCause(), e);
    } catch (ReflectiveOperationException e) {
      throw new JudgeFaultException("cannot call the reference " + referenceClass + ": " + e, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.of(output.toByteArray());
  }

  @Override
  public boolean offersChoice(Game game) {
    return definition.play().get().offersChoice(game);
  }

  @Override
  public Shrinker shrinker() {
    return definition.format().shrinker();
  }

  @Override
  public List<Family> families() {
    return recipes().stream().map(Recipe::family).toList();
  }

  @Override
  public Bytes generate(String family, Size size, long seed, int index) {
    Recipe<G> recipe = recipe(family);
    int count = Math.min(gameCount.high(), size == Size.TINY ? 5 : CaseGroup.of(size).maxGames());

    return () -> {
      Draw draw = new Draw(id + "/" + family, size, seed, index, count);
      return stream(count, () -> draw.next(next -> make(next, recipe)).text());
    };
  }

  /** An input that makes its games as it is read, and so holds only a few at a time. */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
  private static InputStream stream(int count, Supplier<String> nextGame) {
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          private int made;

          @Override
          public boolean hasMoreElements() {
            return made < count;
          }

          @Override
          public InputStream nextElement() {
            StringBuilder text = new StringBuilder(made == 0 ? count + "\n" : "");
            for (; made < count && text.length() < 8192; made++) {
              text.append(nextGame.get());
            }
            return new ByteArrayInputStream(text.toString().getBytes(UTF_8));
          }
        });
  }

  /** A sifted family draws until it has the outcome whose turn it is, or the tries run out. */
  private G make(Draw draw, Recipe<G> recipe) {
    G game = recipe.maker().apply(draw);
    for (int tries = recipe.sifted() ? draw.bySize(200, 200, 60, 3) : 0; tries > 0; tries--) {
      String wanted = outcomes().get(draw.turn(4) == 3 ? 0 : 1);
      if (solve(write(List.of(game))).text().strip().equals(wanted)) {
        break;
      }
      game = recipe.maker().apply(draw);
    }
    return game;
  }

  /** The generated cases of a grading, small to large, under names that are not yet taken. */
  List<TestCase> generatedCases(long seed, List<String> storedNames) {
    Set<String> taken = new HashSet<>(storedNames);
    List<TestCase> cases = new ArrayList<>();
    for (Size size : Size.values()) {
      for (Recipe<G> recipe : recipes()) {
        String family = recipe.family().name();
        for (int i = 0; i < Collections.frequency(recipe.graded(), size); i++) {
          String name = caseName(family, size, i);
          while (!taken.add(name)) {
            name += "-generated";
          }
          Bytes input = generate(family, size, seed, i);
          cases.add(new TestCase(name, CaseGroup.of(size).label(), () -> solved(input)));
        }
      }
      if (size == Size.SMALL || size == Size.LARGE) {
        cases.addAll(assortedCases(size, seed));
      }
    }
    return cases;
  }

  private List<TestCase> assortedCases(Size size, long seed) {
    CaseGroup group = CaseGroup.of(size);
    AssortedGames assorted = new AssortedGames(group.narrow(gameCount, definition).high());
    List<TestCase> cases = new ArrayList<>();
    for (int i = 0; i < assorted.cases(); i++) {
      int index = i;
      Supplier<List<Game>> games =
          () ->
              assorted.ofCase(
                  index, sources(size, seed), game -> groupOf(write(List.of(game))) == group);
      cases.add(
          new TestCase(
              caseName("assorted", size, i), group.label(), () -> solved(write(games.get()))));
    }
    return cases;
  }

  /** The smallest games of each length, and each family at the sizes that the group lacks. */
  private List<Iterator<? extends Game>> sources(Size size, long seed) {
    List<Iterator<? extends Game>> sources = new ArrayList<>();
    for (int length = 1; length <= AssortedGames.LONGEST_SMALLEST; length++) {
      sources.add(shrinker().smallest(length, AssortedGames.PER_SOURCE).iterator());
    }
    for (Recipe<G> recipe : recipes()) {
      if (!recipe.graded().contains(size)) {
        sources.add(drawn(recipe, size, seed));
      }
      if (CaseGroup.of(size).holdsEveryGame(definition)) {
        sources.add(drawn(recipe, Size.MAX, seed));
      }
    }
    return sources;
  }

  private Iterator<G> drawn(Recipe<G> recipe, Size size, long seed) {
    Draw draw = new Draw(id + "/" + recipe.family().name(), size, seed, 0, 0);
    return Stream.generate(() -> draw.next(next -> make(next, recipe)))
        .limit(AssortedGames.PER_SOURCE)
        .iterator();
  }

  private static String caseName(String family, Size size, int index) {
    return family + "-" + Words.lowerCase(size) + (index == 0 ? "" : "-" + (index + 1));
  }

  /** The first group whose bounds an input keeps. An invalid one is refused when it is loaded. */
  CaseGroup groupOf(Bytes input) {
    return keeps(input, CaseGroup.SMALL)
        ? CaseGroup.SMALL
        : keeps(input, CaseGroup.LARGE) ? CaseGroup.LARGE : CaseGroup.MAX;
  }

  private boolean keeps(Bytes input, CaseGroup group) {
    try {
      scan(input, true, bound -> group.narrow(bound, definition), GameReader::skip);
      return true;
    } catch (UnusableInputException e) {
      return false;
    }
  }

  private CaseData solved(Bytes generated) {
    Bytes input = Bytes.of(generated.all());
    return new CaseData(input, solve(input));
  }

  private Recipe<G> recipe(String family) {
    for (Recipe<G> recipe : recipes()) {
      if (recipe.family().name().equals(family)) {
        return recipe;
      }
    }
    List<String> names = families().stream().map(Family::name).toList();
    throw new UnusableInputException(
        TypedNames.unknown("family", family, names)
            + "; grundy gen "
            + id
            + " --list lists them all");
  }

  private List<Recipe<G>> recipes() {
    List<Recipe<G>> known = recipes;
    if (known == null) {
      List<Recipe<G>> own = definition.recipes().get();
      Recipe<G> mixed =
          Recipe.of(
              "mixed",
              "Each game from one of the other families",
              draw -> make(draw, own.get(draw.between(0, own.size() - 1))));
      known = Stream.concat(Stream.of(mixed), own.stream()).toList();
      recipes = known;
    }
    return known;
  }

  private void scan(
      Bytes input, boolean strict, UnaryOperator<Bound> narrow, Consumer<GameReader> takeGame) {
    try (InputStream in = input.open()) {
      InputReader reader = new InputReader(in, strict);
      GameReader games = new GameReader(definition.input(), reader, narrow);
      for (int i = 0; i < games.count(); i++) {
        takeGame.accept(games);
      }
      reader.endInput(games.count());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
