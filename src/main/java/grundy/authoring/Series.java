package grundy.authoring;

import grundy.io.Bytes;
import java.util.Optional;

/** A numbered series of cases, made one at a time. Places count from 0. */
public interface Series {
  int count();

  /** What the files of that case are named for. */
  String name(int place);

  Bytes input(int place) throws InterruptedException;

  /** Absent if there is no reference. */
  Optional<Bytes> answer(int place, Bytes input) throws InterruptedException;
}
