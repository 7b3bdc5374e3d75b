package grundy.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Json;
import grundy.view.html.Templates;
import grundy.web.http.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes every kind of answer: a page in the site's frame, a fragment, JSON or an error. */
public final class Site {
  /** The part of the site that a page belongs to. */
  public enum Section {
    TERM,
    PROBLEMS,
    WORKSPACE,
    PRIMER,
    SUBMISSIONS,
    CLASS,
    ERROR
  }

  record Frame(
      String title,
      Section section,
      String warning,
      String body,
      @Nullable Viewer viewer,
      @Nullable String assignment) {
    boolean inTerm() {
      return assignment != null;
    }

    boolean inTermPage() {
      return section == Section.TERM;
    }

    boolean hasProblems() {
      return !"".equals(assignment);
    }

    String overText() {
      return viewer != null && viewer.late().days() > 0
          ? "Past the deadline"
          : "Closed: practice only";
    }

    boolean inClass() {
      return viewer != null && viewer.role() != Viewer.Role.OWNER;
    }

    boolean isTeacher() {
      return viewer != null && viewer.role() == Viewer.Role.TEACHER;
    }

    boolean isOpen() {
      return viewer == null || viewer.open();
    }

    boolean inClassPages() {
      return section == Section.CLASS;
    }

    String name() {
      return viewer == null ? "" : viewer.name();
    }

    String account() {
      return viewer == null ? "" : viewer.key();
    }

    String millisLeft() {
      return viewer == null ? "" : viewer.millisLeft();
    }

    boolean inProblems() {
      return section == Section.PROBLEMS || hasEditor();
    }

    boolean inPrimer() {
      return section == Section.PRIMER;
    }

    boolean inSubmissions() {
      return section == Section.SUBMISSIONS;
    }

    boolean hasEditor() {
      return section == Section.WORKSPACE;
    }
  }

  record ErrorDocument(int formatVersion, int status, String error) {}

  /**
   * An attribute with an address on this site. A quote in a user's text is escaped, and so never
   * matches.
   */
  private static final Pattern LINK =
      Pattern.compile("( (?:href|src|data-from|data-live)=\")(/(?!/|assets/)[^\"#]*)");

  private final Templates templates;
  private final @Nullable String assignment;
  private final String warning;

  /** The warning stands at the top of every page, unless it is empty. */
  public Site(String warning) {
    this(warning, new Templates(), null);
  }

  private Site(String warning, Templates templates, @Nullable String assignment) {
    this.warning = warning;
    this.templates = templates;
    this.assignment = assignment;
  }

  /** For one of a term's assignments, whose id then goes with every link; or with "", for none. */
  public Site ofTerm(String id) {
    return new Site(warning, templates, id);
  }

  /** The address, as a request for this site's assignment. */
  public String address(String path) {
    return assignment == null || assignment.isEmpty() || path.contains("assignment=")
        ? path
        : path + (path.contains("?") ? "&" : "?") + "assignment=" + inAddress(assignment);
  }

  /** "Friday 15 January, 23:59 CET", in this machine's time zone. */
  public static String time(Instant instant) {
    return DateTimeFormatter.ofPattern("EEEE d MMMM, HH:mm z", Locale.ENGLISH)
        .format(instant.atZone(ZoneId.systemDefault()));
  }

  public String render(String template, Record view) {
    String html = templates.render("web/" + template, view);
    return assignment == null || assignment.isEmpty()
        ? html
        : LINK.matcher(html)
            .replaceAll(
                link ->
                    Matcher.quoteReplacement(
                        link.group(1)
                            + address(link.group(2).replace("&#61;", "=").replace("&#x3D;", "="))));
  }

  public void page(Context request, String title, Section section, String template, Record view) {
    // An error page goes to strangers too, and the warning names a path.
    String shown = section == Section.ERROR ? "" : warning;
    html(
        request,
        render(
            "frame",
            new Frame(
                title,
                section,
                shown,
                render(template, view),
                request.attribute(Viewer.ATTRIBUTE),
                assignment)));
  }

  /** Answers with a part of a page, for a script to put in place. */
  public void fragment(Context request, String template, Record view) {
    html(request, render(template, view));
  }

  public static void html(Context request, String html) {
    request.contentType("text/html; charset=utf-8").result(html.getBytes(UTF_8));
  }

  public static void json(Context request, Object document) {
    request.contentType("application/json").result(Json.write(document) + "\n");
  }

  /** A page for a browser that asked for one, and JSON for everyone else. */
  public void error(Context request, int status, String message) {
    request.status(status);
    if (status == Refusal.QUEUE_FULL) {
      request.header("Retry-After", "2");
    }
    ErrorDocument error = new ErrorDocument(1, status, message);
    if (!request.path().startsWith("/api/")
        && String.valueOf(request.header("Accept")).contains("text/html")) {
      page(request, HttpStatus.forStatus(status).getMessage(), Section.ERROR, "error", error);
    } else {
      json(request, error);
    }
  }

  /** A name as one part of a path or a query. */
  public static String inAddress(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  /** A browser that knows RFC 6266 takes the name whole, and any other its ASCII. */
  public static void download(Context request, String name, String type, InputStream content) {
    request.header(
        "Content-Disposition",
        "attachment; filename=\""
            + name.replaceAll("[^\\w.-]", "_")
            + "\"; filename*=UTF-8''"
            + inAddress(name).replace("*", "%2A"));
    request.contentType(type).result(content);
  }

  /** A parameter of the path, if it is a number. */
  public static Optional<Long> numberInPath(Context request, String name) {
    String value = request.pathParam(name);
    return value.matches("\\d{1,18}") ? Optional.of(Long.valueOf(value)) : Optional.empty();
  }

  /** A parameter of the query that counts from 1, and is 1 when it is absent. */
  public static int number(Context request, String name) {
    String value = request.queryParam(name);
    if (value != null && !value.matches("[1-9]\\d{0,8}")) {
      throw new Refusal(Refusal.BAD_REQUEST, "The " + name + " must be a number from 1.");
    }
    return value == null ? 1 : Integer.parseInt(value);
  }
}
