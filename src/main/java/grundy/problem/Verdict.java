package grundy.problem;

/** The outcome of a case or of a whole submission. */
public enum Verdict {
  AC("Accepted"),
  WA("Wrong answer"),
  RE("Runtime error"),
  TLE("Time limit exceeded"),
  MLE("Memory limit exceeded"),
  OLE("Output limit exceeded"),
  CE("Compile error"),
  JE("Judge error"),
  /** Of a case only: it was not run. */
  SKIPPED("Skipped");

  private final String title;

  Verdict(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
