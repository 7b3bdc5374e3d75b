package grundy.problem.description;

/** How the values of one name lie in their range. */
enum Spread {
  UNIFORM, SMALL, EQUAL, FEW, PERIODIC, EXTREMES, LARGEST, SMALLEST, MAGNITUDES, RISING, FALLING
}
