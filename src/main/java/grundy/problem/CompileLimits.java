package grundy.problem;

/** What compiling one submission may use: CPU time and heap. */
public record CompileLimits(long cpuMillis, int memoryMib) {
  public static final CompileLimits DEFAULT = new CompileLimits(6_000, 384);

  /** Whether all that compiles within the other limits does so within these. */
  public boolean cover(CompileLimits other) {
    return cpuMillis >= other.cpuMillis && memoryMib >= other.memoryMib;
  }
}
