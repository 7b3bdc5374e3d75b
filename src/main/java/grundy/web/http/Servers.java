package grundy.web.http;

import grundy.io.Reasons;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.util.function.Consumer;

/** Starts Javalin as both of the judge's servers want it. */
public final class Servers {
  private Servers() {}

  /** The message of a failure is the system's reason why it cannot listen. */
  public static Javalin start(String host, int port, Consumer<JavalinConfig> routes)
      throws IOException {
    Javalin http =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.startup.startupWatcherEnabled = false;
              config.http.compressionStrategy = CompressionStrategy.NONE;
              config.http.prefer405over404 = true;
              routes.accept(config);
            });
    try {
      return http.start(host, port);
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new IOException(Reasons.of(cause), e);
    }
  }
}
