package grundy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/**
 * A process that was run to its end.
 *
 * @param peakMib of that process alone; the launcher becomes the judge's JVM, so it is the judge's
 */
record Timed(int status, double seconds, long peakMib, String out, String err) {
  private static final long SAMPLE_MILLIS = 20;

  static Timed run(ProcessBuilder command, Path scratch) throws IOException, InterruptedException {
    Path out = scratch.resolve("out.txt");
    Path err = scratch.resolve("err.txt");
    long start = System.nanoTime();
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    long peakKib = 0;
    while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
      peakKib = Math.max(peakKib, peakKibOf(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Timed(
        process.exitValue(), seconds, peakKib / 1024, Files.readString(out), Files.readString(err));
  }

  private static long peakKibOf(Process process) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
        if (line.startsWith("VmHWM:")) {
          return Long.parseLong(line.replaceAll("\\D", ""));
        }
      }
      return 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  Timed expecting(int wanted) {
    if (status != wanted) {
      throw new IllegalStateException("status " + status + ", not " + wanted + "\n" + out + err);
    }
    return this;
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }
}
