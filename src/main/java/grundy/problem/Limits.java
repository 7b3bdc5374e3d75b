package grundy.problem;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one case may use: CPU time, heap and output.
 *
 * @param stackMib absent unless the problem states it
 */
public record Limits(long cpuMillis, int memoryMib, long outputBytes, @Nullable Integer stackMib) {
  public static final Limits DEFAULT = new Limits(4_000, 512, 32L << 20);

  public Limits(long cpuMillis, int memoryMib, long outputBytes) {
    this(cpuMillis, memoryMib, outputBytes, null);
  }

  /** A record's own equals takes tens of milliseconds to link. */
  public boolean sameAs(Limits other) {
    return cpuMillis == other.cpuMillis
        && memoryMib == other.memoryMib
        && outputBytes == other.outputBytes
        && Objects.equals(stackMib, other.stackMib);
  }

  public Limits withCpuMillis(long millis) {
    return new Limits(millis, memoryMib, outputBytes, stackMib);
  }

  public Limits withMemoryMib(int mib) {
    return new Limits(cpuMillis, mib, outputBytes, stackMib);
  }

  /** Results are stored under digests of this text, so it names a stack only where there is one. */
  @Override
  public String toString() {
    return "Limits[cpuMillis="
        + cpuMillis
        + ", memoryMib="
        + memoryMib
        + ", outputBytes="
        + outputBytes
        + (stackMib == null ? "" : ", stackMib=" + stackMib)
        + "]";
  }
}
