// Compiles, but has nothing to start.
public class NoEntryPoint {
  int piles;
}
