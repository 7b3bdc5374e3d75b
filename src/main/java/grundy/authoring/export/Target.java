package grundy.authoring.export;

/** The system that a package is written for. */
public enum Target {
  /** The format 2025-09, as its specification has it. */
  CURRENT,
  /** The legacy format, with the statement and the time limit where DOMjudge looks for them. */
  DOMJUDGE,
  /** The legacy format, which is the one that Kattis installs, with a statement in LaTeX. */
  KATTIS
}
