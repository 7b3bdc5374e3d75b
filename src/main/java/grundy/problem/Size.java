package grundy.problem;

/** How big a generated input is. */
public enum Size {
  /** A few games that can be worked through on paper. */
  TINY,
  /** Up to a hundred games, each of a few parts. */
  SMALL,
  /** Large values and long games, in an input that is still quick to run. */
  LARGE,
  /** As many games as the problem allows, at its upper bounds. */
  MAX
}
