package grundy.store.history;

import grundy.io.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each folder that is served an id for good, so that two folders of one name never mix. */
public final class ProblemIds {
  private final Database database;

  ProblemIds(Database database) {
    this.database = database;
  }

  /**
   * The id of the problem at this path: its name, with a number if that is taken. A problem that
   * was moved unchanged keeps its id, and with it its drafts and submissions.
   */
  public String of(Path path, String name, String digest, Set<String> reserved) {
    record Known(String id, String path, String digest) {}
    return database.write(
        () -> {
          List<Known> known =
              database.query(
                  "SELECT id, path, digest FROM own_problem",
                  row -> new Known(row.getString(1), row.getString(2), row.getString(3)));
          Set<String> taken = new HashSet<>(reserved);
          known.forEach(each -> taken.add(each.id()));

          String id =
              Stream.concat(
                      known.stream().filter(each -> each.path().equals(path.toString())),
                      known.stream()
                          .filter(
                              each ->
                                  each.digest().equals(digest)
                                      && Files.notExists(Path.of(each.path()))))
                  .map(Known::id)
                  .findFirst()
                  .orElse(Words.freeName(name, taken::contains));
          database.update(
              "INSERT OR REPLACE INTO own_problem VALUES (?, ?, ?)", id, path.toString(), digest);
          return id;
        });
  }
}
