package grundy.authoring;

import grundy.problem.CaseData;

/** A numbered series of cases, made one at a time. Places count from 0. */
public interface Series {
  int count();

  /** What the files of that case are named for. */
  String name(int place);

  CaseData at(int place) throws InterruptedException;
}
