package grundy.view.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Words;
import grundy.problem.Headline;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** What the index says of a report. Each report carries its own, in a meta tag near its start. */
record ReportSummary(Headline headline, String title, String files, String gradedAt) {
  private static final String TAG = "<meta name=\"grundy-report\" content=\"";

  String encode() {
    return String.join(" ", headline.code(), encode(title), encode(files), encode(gradedAt));
  }

  private static String encode(String field) {
    return URLEncoder.encode(Words.abridge(field, 120), UTF_8);
  }

  /** Null if this is not the start of a report. */
  static @Nullable ReportSummary find(String head) {
    int tag = head.indexOf(TAG);
    int end = tag < 0 ? -1 : head.indexOf('"', tag + TAG.length());
    if (end < 0) {
      return null;
    }
    String[] fields = head.substring(tag + TAG.length(), end).split(" ", -1);
    try {
      return fields.length < 4
          ? null
          : new ReportSummary(
              Headline.ofCode(fields[0]),
              URLDecoder.decode(fields[1], UTF_8),
              URLDecoder.decode(fields[2], UTF_8),
              URLDecoder.decode(fields[3], UTF_8));
    } catch (IllegalArgumentException damaged) {
      return null;
    }
  }
}
