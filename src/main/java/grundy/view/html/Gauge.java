package grundy.view.html;

import grundy.io.Words;
import grundy.problem.Limits;

/**
 * A figure with its bar, whose full length is the limit.
 *
 * @param exceeded the verdict says so; the figure alone cannot, as memory includes the JVM
 */
record Gauge(String figure, boolean measured, long percent, boolean exceeded, boolean shared) {
  static final Gauge NOT_RUN = new Gauge("–", false, 0, false, false);

  static Gauge time(long millis, Limits limits, boolean exceeded, boolean shared) {
    return new Gauge(
        Words.duration(millis), true, percent(millis, limits.cpuMillis()), exceeded, shared);
  }

  static Gauge memory(long kib, Limits limits, boolean exceeded, boolean shared) {
    return kib == 0
        ? new Gauge("not measured", false, 0, exceeded, false)
        : new Gauge(
            Words.mebibytes(kib), true, percent(kib, limits.memoryMib() * 1024L), exceeded, shared);
  }

  private static long percent(long used, long limit) {
    return Math.min(100, (long) Math.ceil(100.0 * used / Math.max(1, limit)));
  }
}
