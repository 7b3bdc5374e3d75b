package grundy.authoring;

import grundy.io.Bytes;
import grundy.problem.Answers;
import grundy.problem.InputMaker;
import grundy.problem.Size;
import java.util.List;
import java.util.Optional;

/** Cases that go round a problem's families. */
public record FamilySeries(
    InputMaker maker,
    Optional<Answers> answers,
    List<String> families,
    Size size,
    long seed,
    int count)
    implements Series {
  /** Refuses an unknown family now, before anything is written. */
  public FamilySeries {
    families.forEach(family -> maker.generate(family, size, seed, 0));
  }

  @Override
  public String name(int place) {
    return families.get(place % families.size());
  }

  @Override
  public Bytes input(int place) {
    return maker.generate(name(place), size, seed, place / families.size());
  }

  @Override
  public Optional<Bytes> answer(int place, Bytes input) throws InterruptedException {
    return answers.isEmpty() ? Optional.empty() : Optional.of(answers.get().to(input));
  }
}
