package grundy.web;

import grundy.store.history.History;
import grundy.store.history.HistoryException;
import grundy.store.history.SubmissionQueue;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What a server keeps. The warning is shown on every page, unless it is empty. */
public record Storage(History history, SubmissionQueue queue, String warning)
    implements AutoCloseable {
  /** A learner can go on without the history. */
  public static Storage orInMemory(Path home, Consumer<String> notes) {
    try {
      return of(History.open(home), "", notes);
    } catch (HistoryException e) {
      String warning = "Submissions are kept only until the server stops: " + e.getMessage() + ".";
      notes.accept(warning);
      return of(History.inMemory(home), warning, notes);
    }
  }

  /** A class cannot, and keeps it from the machine's other users. */
  public static Storage ofClass(Path home, Consumer<String> notes) {
    Storage storage = of(History.open(home), "", notes);
    storage.history.makePrivate();
    return storage;
  }

  private static Storage of(History history, String warning, Consumer<String> notes) {
    try {
      history.checkUsable(notes);
      return new Storage(history, history.openQueue(), warning);
    } catch (HistoryException e) {
      history.close();
      throw e;
    }
  }

  @Override
  public void close() {
    queue.close();
    history.close();
  }
}
