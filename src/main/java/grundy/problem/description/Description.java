package grundy.problem.description;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.problem.Family;
import grundy.problem.InputForm;
import grundy.problem.InputMaker;
import grundy.problem.InputShrinker;
import grundy.problem.Size;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a valid input is. It never changes, so threads may share it. */
public final class Description implements InputMaker, InputForm, InputShrinker {
  private final String text;
  private final Grammar grammar;
  private final Roles roles;
  private final Generator generator;

  private Description(String text, Grammar grammar) {
    this.text = text;
    this.grammar = grammar;
    this.roles = new Roles(grammar);
    this.generator = new Generator(grammar, roles);
  }

  /**
   * Reads a description.
   *
   * @throws DescriptionException if it has a mistake, asks for a huge input, or no input is found
   *     that satisfies it
   */
  public static Description parse(String text) {
    return new Description(text, Grammar.parse(text));
  }

  /**
   * What {@link #text} describes, where the condition holds each time that its names are given.
   *
   * @throws DescriptionException if it has a mistake, or no input is found that satisfies it
   */
  public Description where(String condition) {
    return new Description(text, new Parser(text).grammar(condition));
  }

  public String text() {
    return text;
  }

  public Grammar grammar() {
    return grammar;
  }

  /** The first rule that the input breaks, if any. */
  public Optional<Violation> check(Bytes input) {
    return new InputValidator(grammar, input.text(), true, null).violation();
  }

  /**
   * The same without ranges, letters, {@code require} and {@code sum}. Lines, counts, fixed values,
   * choices of words, {@code distinct}, {@code sorted} and what a graph must form still hold.
   */
  public Optional<Violation> checkShape(Bytes input) {
    return new InputValidator(grammar, input.text(), false, null).violation();
  }

  @Override
  public void validate(Bytes input) {
    validate(input, null);
  }

  private void validate(Bytes input, @Nullable Parts parts) {
    Optional<Violation> violation =
        new InputValidator(grammar, input.text(), true, parts).violation();
    if (violation.isPresent()) {
      throw new UnusableInputException(violation.get().text());
    }
  }

  @Override
  public List<Family> families() {
    return generator.families().stream().map(InputFamily::listed).toList();
  }

  @Override
  public Bytes generate(String family, Size size, long seed, int index) {
    for (InputFamily known : generator.families()) {
      if (known.listed().name().equals(family)) {
        return Bytes.of(generator.generate(known, size, seed, index));
      }
    }
    String names = families().stream().map(Family::name).collect(Collectors.joining(", "));
    throw new UnusableInputException(
        "no family is called " + Visible.line(family) + "; use one of " + names);
  }

  @Override
  public Bytes shrink(Bytes failing, Trial trial) throws InterruptedException {
    Parts parts = new Parts();
    validate(failing, parts);
    Smallest smallest = new Smallest(grammar, roles, trial, parts);
    String start = smallest.text();
    String end = new Shrinking(smallest, generator).run();
    return end.equals(start) ? failing : Bytes.of(end);
  }
}
