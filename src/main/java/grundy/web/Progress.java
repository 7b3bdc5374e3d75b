package grundy.web;

import grundy.engine.judge.Event;
import grundy.io.Words;
import grundy.problem.Verdict;
import grundy.view.html.Badge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is known of some work while it goes on. One thread reports, and any may look. */
final class Progress implements Consumer<Event> {
  /** A case, which has no badge until it has run. */
  record Case(String name, @Nullable Badge badge) {}

  /** For the template {@code web/live}. Only a search, which has no cases, has a percentage. */
  record View(
      String title, String headline, String detail, List<Case> cases, @Nullable Integer percent) {
    View(String title, String headline, String detail) {
      this(title, headline, detail, List.of(), null);
    }

    /** The names of hidden cases say what they test. */
    View withoutNames() {
      return new View(
          title,
          headline,
          detail,
          IntStream.range(0, cases.size())
              .mapToObj(at -> new Case("case " + (at + 1), cases.get(at).badge()))
              .toList(),
          percent);
    }

    boolean hasCases() {
      return cases.size() > 1;
    }
  }

  private final String title;
  private final List<Case> cases = new ArrayList<>();
  private String headline = "Waiting";
  private String detail = "";
  private @Nullable Integer percent;

  Progress(String title) {
    this.title = title;
  }

  @Override
  public synchronized void accept(Event event) {
    if (event instanceof Event.Compiling) {
      say("Compiling", "");
    } else if (event instanceof Event.Running running) {
      // A job that is delivered again starts over.
      cases.clear();
      running.cases().forEach(name -> cases.add(new Case(name, null)));
      countCases();
    } else if (event instanceof Event.CaseFinished finished && finished.index() < cases.size()) {
      Verdict verdict = finished.result().verdict();
      cases.set(finished.index(), new Case(finished.result().name(), Badge.of(verdict)));
      countCases();
    } else if (event instanceof Event.Searching now) {
      say(
          "Searching",
          Words.count(now.games(), "game") + " passed in " + Words.count(now.runs(), "run"),
          (int) (100 * now.done()));
    } else if (event instanceof Event.Shrinking shrinking) {
      say(shrinking.verdict().title(), "Looking for the smallest failing game…");
    }
  }

  private void countCases() {
    long done = cases.stream().filter(each -> each.badge() != null).count();
    say("Running", cases.size() > 1 ? done + " of " + cases.size() + " cases" : "");
  }

  void say(String newHeadline, String newDetail) {
    say(newHeadline, newDetail, null);
  }

  synchronized void say(String newHeadline, String newDetail, @Nullable Integer newPercent) {
    percent = newPercent;
    headline = newHeadline;
    detail = newDetail;
  }

  /** An obstacle says why the graders cannot go on. */
  synchronized View view(Optional<String> obstacle) {
    return obstacle
        .map(why -> new View(title, "Waiting", why))
        .orElseGet(() -> new View(title, headline, detail, List.copyOf(cases), percent));
  }
}
