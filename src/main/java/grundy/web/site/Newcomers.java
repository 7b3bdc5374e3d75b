package grundy.web.site;

import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.view.html.PageWords;
import grundy.web.site.ProblemSet.Source;
import grundy.web.site.ProblemSet.Unreadable;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Adds the problems that turn up in a server's folders, and lists those that cannot be read. */
final class Newcomers {
  /** It is not read again while its files have this stamp. */
  private record Failure(Unreadable shown, String stamp) {}

  private final Supplier<List<Source>> finder;
  private final Consumer<String> notes;
  private final Map<String, Failure> failures = new HashMap<>();
  private volatile List<Unreadable> unreadable = List.of();

  Newcomers(Supplier<List<Source>> finder, Consumer<String> notes) {
    this.finder = finder;
    this.notes = notes;
  }

  synchronized void addTo(ProblemSet problems) throws InterruptedException {
    List<String> served = problems.all().stream().map(Served::word).toList();
    List<Source> found =
        finder.get().stream().filter(each -> !served.contains(each.word())).toList();
    for (Source source : found) {
      String stamp = FileStamp.of(source.files());
      Failure last = failures.get(source.word());
      try {
        if (last == null || !last.stamp().equals(stamp)) {
          failures.remove(source.word());
          problems.add(source.files(), source.loader());
        }
      } catch (UnusableInputException | JudgeFaultException | UncheckedIOException e) {
        String reason = PageWords.of(Reasons.of(e)).replace(source.word() + ": ", "");
        failures.put(source.word(), new Failure(new Unreadable(source.word(), reason), stamp));
        notes.accept("not served: " + Reasons.of(e));
      }
    }
    unreadable =
        found.stream()
            .map(each -> failures.get(each.word()))
            .filter(Objects::nonNull)
            .map(Failure::shown)
            .toList();
  }

  List<Unreadable> unreadable() {
    return unreadable;
  }
}
