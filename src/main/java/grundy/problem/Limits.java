package grundy.problem;

/** What one case may use: CPU time, heap and output. */
public record Limits(long cpuMillis, int memoryMib, long outputBytes) {
  public static final Limits DEFAULT = new Limits(4_000, 512, 32L << 20);

  /** A record's own equals takes tens of milliseconds to link. */
  public boolean sameAs(Limits other) {
    return cpuMillis == other.cpuMillis
        && memoryMib == other.memoryMib
        && outputBytes == other.outputBytes;
  }

  public Limits withCpuMillis(long millis) {
    return new Limits(millis, memoryMib, outputBytes);
  }

  public Limits withMemoryMib(int mib) {
    return new Limits(cpuMillis, mib, outputBytes);
  }
}
