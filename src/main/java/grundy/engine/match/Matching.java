package grundy.engine.match;

import static java.util.stream.Collectors.joining;

import grundy.engine.match.Fit.Name;
import grundy.io.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives each problem one of a person's candidates, taking the strongest evidence first. */
final class Matching {
  /** Bounds the runs that one step can cost, whatever a hand-in holds. */
  private static final int MAX_TRIED = 12;

  private static final Comparator<Fit> BY_NAMES =
      Comparator.<Fit, Name>comparing(fit -> fit.name).thenComparing(fit -> fit.inPosition);

  /** A row for each problem, in which the likeliest candidate comes first. */
  private final List<List<Fit>> fits;

  private final Map<Integer, Fit> chosen = new HashMap<>();

  Matching(List<List<Fit>> fits) {
    this.fits = fits;
  }

  /** Leaves a problem without a program if nothing speaks for any. */
  void match() {
    for (int problem : open()) {
      List<Fit> named = current(problem, fit -> fit.runnable && fit.name != Name.NONE);
      Name strongest = named.stream().max(BY_NAMES).map(fit -> fit.name).orElse(Name.NONE);
      named = named.stream().filter(fit -> fit.name == strongest).toList();
      // A folder's name may be that of the whole project, so it needs the samples' support.
      if (named.size() == 1 && strongest != Name.FOLDER) {
        choose(problem, named.get(0));
      } else {
        named.stream().filter(Fit::passes).max(BY_NAMES).ifPresent(fit -> choose(problem, fit));
      }
    }
    bySamples(fit -> isOpen(fit) && fit.runnable && fit.inPosition);
    bySamples(fit -> isOpen(fit) && fit.runnable);
    bySamples(this::isOpen);
    leftovers();
    bySamples(fit -> isFree(fit) || !passesAnother(fit) || fit.name == Name.METHOD);
  }

  /** An abandoned attempt or an untouched starter may bear the name that the finished one lacks. */
  void preferPassing() {
    for (int problem : List.copyOf(chosen.keySet())) {
      Fit named = chosen(problem).orElseThrow();
      List<Fit> others = current(problem, fit -> fit.runnable && isOpen(fit));
      if (!others.isEmpty() && !named.passes()) {
        others.stream().filter(Fit::passes).max(BY_NAMES).ifPresent(fit -> choose(problem, fit));
      }
    }
  }

  /** Of those that pass, one that passes no other open problem's samples is preferred. */
  private void bySamples(Predicate<Fit> eligible) {
    Map<Integer, Fit> found = new HashMap<>();
    for (int problem : open()) {
      List<Fit> passing =
          fits.get(problem).stream()
              .filter(Fit::canStart)
              .filter(eligible)
              .limit(MAX_TRIED)
              .filter(Fit::passes)
              .toList();
      passing.stream()
          .max(BY_NAMES.thenComparing(fit -> !passesAnother(fit)))
          .ifPresent(fit -> found.put(problem, fit));
    }
    chosen.putAll(found);
  }

  /** Programs that pass no samples are still somebody's answer to something. */
  private void leftovers() {
    Map<Fit, Integer> pairs = new LinkedHashMap<>();
    for (int problem : open()) {
      current(problem, this::isLeftOver).forEach(fit -> pairs.put(fit, problem));
    }
    Comparator<Fit> likelihood =
        BY_NAMES
            .thenComparing(fit -> fit.runnable)
            .thenComparing(fit -> fit.candidate.hasUsualName())
            .thenComparing(Fit::samples);
    for (Fit fit : pairs.keySet().stream().sorted(likelihood.reversed()).toList()) {
      if (isLeftOver(fit)) {
        chosen.putIfAbsent(pairs.get(fit), fit);
      }
    }
  }

  private boolean isLeftOver(Fit fit) {
    int position = fit.candidate.position();
    boolean taken =
        chosen.values().stream()
            .map(each -> each.candidate)
            .anyMatch(
                other ->
                    other.needs(fit.candidate) || (position > 0 && position == other.position()));
    if (fit.name == Name.METHOD || (!taken && fit.name == Name.FILE)) {
      return true;
    }
    return !taken
        && isOpen(fit)
        && (fit.runnable || fit.inPosition || fit.name != Name.NONE || fit.candidate.hasUsualName())
        && !passesAnother(fit);
  }

  /** Why the teacher should look at the choice for this problem; empty if it is plain. */
  Optional<String> guess(int problem) {
    Fit fit = chosen.get(problem);
    if (fit == null) {
      List<Fit> unused =
          fits.get(problem).stream().filter(each -> each.canStart() && isFree(each)).toList();
      return unused.isEmpty()
          ? Optional.empty()
          : Optional.of("No program was found for it, but there is also " + names(unused) + ".");
    }
    List<Fit> rivals = current(problem, other -> isRival(other, fit));
    List<Fit> better =
        fits.get(problem).stream()
            .filter(other -> other.canStart() && isFree(other))
            .limit(MAX_TRIED)
            .filter(other -> !fit.passes() && other.passes())
            .toList();
    String doubt;
    if (fit.namedForAnother && (fits.size() > 1 || !fit.passes())) {
      doubt = "by its name it is a solution to another problem";
    } else if (fit.candidate.isCopy() && fits.get(problem).size() > 1) {
      doubt = "it looks like an older copy";
    } else if (!rivals.isEmpty()) {
      doubt = "it could also be " + names(rivals);
    } else if (!better.isEmpty()) {
      doubt = "it fails the samples, which " + names(better) + " passes";
    } else if (fit.name != Name.NONE || fit.inPosition || fits.size() == 1) {
      return Optional.empty();
    } else if (!fit.passes()) {
      doubt = "neither its name nor the samples say which problem it is for";
    } else if (chosen.values().stream().filter(each -> isSame(each, fit)).count() > 1) {
      doubt = "it passes the samples of another problem too";
    } else {
      return Optional.empty();
    }
    return Optional.of(fit.candidate.name() + " was graded, but " + doubt + ".");
  }

  private boolean isRival(Fit other, Fit fit) {
    if (!other.runnable
        || !isOpen(other)
        || other.candidate.needs(fit.candidate)
        || fit.candidate.needs(other.candidate)
        || fit.candidate.texts().equals(other.candidate.texts())) {
      return false;
    }
    int byName = other.name.compareTo(fit.name);
    return byName > 0
        || (byName < 0 && other.candidate.hasUsualName() && (other.passes() || !fit.passes()))
        || (byName == 0
            && ((other.candidate.hasUsualName() && !fit.candidate.hasUsualName())
                || other.passes()
                || !fit.passes()));
  }

  private static String names(List<Fit> some) {
    return Words.abridge(
        some.stream().map(fit -> fit.candidate.name()).collect(joining(", ")), 200);
  }

  Optional<Fit> chosen(int problem) {
    return Optional.ofNullable(chosen.get(problem));
  }

  void choose(int problem, Fit fit) {
    chosen.put(problem, fit);
  }

  private List<Integer> open() {
    return IntStream.range(0, fits.size()).filter(at -> !chosen.containsKey(at)).boxed().toList();
  }

  private List<Fit> current(int problem, Predicate<Fit> wanted) {
    return fits.get(problem).stream()
        .filter(fit -> !fit.candidate.isCopy())
        .filter(wanted)
        .limit(MAX_TRIED)
        .toList();
  }

  private boolean isOpen(Fit fit) {
    return isFree(fit) && !fit.candidate.isCopy() && !fit.namedForAnother;
  }

  /** A program that another one uses is still free; a mere supporting class is not. */
  private boolean isFree(Fit fit) {
    return chosen.values().stream()
        .noneMatch(
            each -> isSame(each, fit) || (!fit.runnable && each.candidate.needs(fit.candidate)));
  }

  private boolean passesAnother(Fit fit) {
    return fits.stream()
        .flatMap(List::stream)
        .anyMatch(other -> isSame(other, fit) && !other.equals(fit) && other.passes());
  }

  private static boolean isSame(Fit one, Fit other) {
    return one.candidate.equals(other.candidate);
  }
}
