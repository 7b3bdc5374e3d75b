package grundy.view.html;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The user's sources, and the errors that point into them. */
record SourceView(
    List<Fault> faults, String faultsCut, List<SourceListing> listings, String listingsCut) {
  private static final int MAX_FAULTS = 20;
  private static final int MAX_FILES = 40;
  private static final int LISTINGS_BYTES = 300_000;

  /** An error; it has no anchor and no code when its line is not among the sources. */
  record Fault(
      String place, String anchor, String message, int number, @Nullable MarkedLine code) {}

  private record Source(
      int index, String name, List<String> lines, List<SourceMessage> errors, int size) {}

  static SourceView of(List<SourceFile> files, List<SourceMessage> allErrors) {
    List<SourceMessage> errors = allErrors.subList(0, Math.min(MAX_FAULTS, allErrors.size()));
    List<Source> sources = choose(files, errors);
    return new SourceView(
        errors.stream().map(error -> fault(error, sources)).toList(),
        leftOut(allErrors.size() - errors.size(), "more error"),
        listings(sources),
        leftOut(files.size() - sources.size(), "more file"));
  }

  /** The files with errors, then the others while there is room. */
  private static List<Source> choose(List<SourceFile> files, List<SourceMessage> errors) {
    List<Source> sources = new ArrayList<>();
    for (boolean withErrors : List.of(true, false)) {
      for (int index = 0; index < files.size() && sources.size() < MAX_FILES; index++) {
        SourceFile file = files.get(index);
        List<SourceMessage> own =
            errors.stream().filter(error -> error.file().equals(file.name())).toList();
        if (own.isEmpty() != withErrors) {
          List<String> lines = SourceListing.linesOf(file);
          sources.add(
              new Source(
                  index, file.name(), lines, own, SourceListing.size(lines, LISTINGS_BYTES)));
        }
      }
    }
    return sources;
  }

  /** Shares the room evenly, and passes what a small file does not need on to the larger ones. */
  private static List<SourceListing> listings(List<Source> sources) {
    Map<Integer, SourceListing> listings = new TreeMap<>();
    int left = LISTINGS_BYTES;
    for (Source source : sources.stream().sorted(Comparator.comparingInt(Source::size)).toList()) {
      int share = left / (sources.size() - listings.size());
      String name = Html.clip(source.name(), 200);
      listings.put(
          source.index(),
          SourceListing.of(source.index(), name, source.lines(), source.errors(), share));
      left -= Math.min(share, source.size());
    }
    return List.copyOf(listings.values());
  }

  private static Fault fault(SourceMessage error, List<Source> sources) {
    String place = Html.clip(error.file(), 200) + (error.line() < 1 ? "" : ":" + error.line());
    String message = Html.clip(error.message(), 1_200);
    for (Source source : sources) {
      int number = SourceListing.lineOf(error, source.lines());
      if (source.name().equals(error.file()) && number >= 1) {
        MarkedLine code = SourceListing.pointAt(source.lines().get(number - 1), error.column());
        return new Fault(
            place, SourceListing.anchor(source.index(), number), message, number, code);
      }
    }
    return new Fault(place, "", message, 0, null);
  }

  private static String leftOut(int count, String noun) {
    return count == 0 ? "" : Words.count(count, noun) + " left out.";
  }

  boolean hasListings() {
    return !listings.isEmpty();
  }
}
