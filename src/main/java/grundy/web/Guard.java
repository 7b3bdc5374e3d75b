package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.web.http.Assets;
import grundy.web.http.Endpoint;
import grundy.web.http.RateLimit;
import grundy.web.http.Refusal;
import grundy.web.site.Site;
import grundy.web.site.Viewer;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.net.URLDecoder;
import java.util.Optional;

/** Lets in the holder of a key, and no other user and no other site's page. */
final class Guard {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final String BEARER = "Bearer ";

  private final Endpoint endpoint;
  private final Host host;
  private final boolean forClass;

  /** A right key always gets in, since a whole class may share one address. */
  private final RateLimit failures = new RateLimit(20, "failed sign-ins");

  Guard(Endpoint endpoint, Host host) {
    this.endpoint = endpoint;
    this.host = host;
    this.forClass = !(host instanceof OnePerson);
  }

  /** Runs before every handler, and throws a {@link Refusal} to keep a request from it. */
  void check(Context request) {
    request.header("Content-Security-Policy", POLICY);
    request.header("X-Content-Type-Options", "nosniff");
    request.header("Referrer-Policy", "same-origin");
    request.header("Cross-Origin-Resource-Policy", "same-origin");
    request.header("Cache-Control", "no-store");
    String own = endpoint.originOf(request);
    String origin = request.header("Origin");
    if (origin != null && !origin.equals(own)) {
      throw new Refusal(Refusal.FORBIDDEN, "Pages of another origin may not use this server.");
    }
    boolean reading = request.req().getMethod().equals("GET");
    String inLink = reading && request.path().equals("/") ? request.queryParam("token") : null;
    if (inLink != null && host.signIn(inLink).isPresent()) {
      admit(request, inLink);
    } else if (inLink != null && forClass) {
      // Going on with the cookie would show the last user's pages to the holder of an old link.
      throw stranger(request, true);
    } else if (isFromElsewhere(request)) {
      throw new Refusal(
          Refusal.FORBIDDEN, "Another site's page sent this request. Open " + link() + ".");
    } else if (!(reading && Assets.isPublic(request.path()))) {
      Optional<String> key = keyOf(request);
      request.attribute(
          Viewer.ATTRIBUTE,
          key.flatMap(host::signIn).orElseThrow(() -> stranger(request, key.isPresent())));
    }
  }

  private Refusal stranger(Context request, boolean offeredKey) {
    if (forClass && offeredKey) {
      failures.count(request.ip());
    }
    request.header("WWW-Authenticate", "Bearer");
    return new Refusal(
        Refusal.UNAUTHORIZED,
        "The token is missing or out of date. Open "
            + link()
            + ", or send the token as \"Authorization: Bearer\".");
  }

  private String link() {
    return forClass
        ? "your personal link, or ask the teacher for a new one"
        : "the address that grundy serve printed";
  }

  /** A page on another port of this machine is "same-site", so its requests carry the cookie. */
  private static boolean isFromElsewhere(Context request) {
    String site = request.header("Sec-Fetch-Site");
    return site != null && !site.equals("same-origin") && !site.equals("none");
  }

  private static Optional<String> keyOf(Context request) {
    String offered = request.header("Authorization");
    if (offered != null) {
      return Optional.of(
          offered.regionMatches(true, 0, BEARER, 0, BEARER.length())
              ? offered.substring(BEARER.length()).strip()
              : "");
    }
    try {
      return Optional.ofNullable(request.cookie(cookieName(request)))
          .map(cookie -> URLDecoder.decode(cookie, UTF_8));
    } catch (IllegalArgumentException notOurs) {
      return Optional.empty();
    }
  }

  /** Trades the key in the address for a cookie, and moves on to an address without it. */
  private void admit(Context request, String key) {
    setCookie(request, Site.inAddress(key));
    // A redirect would still count as the other site's request, and go without the cookie. Over
    // plain HTTP beyond loopback, a browser does not say where a request comes from.
    if (isFromElsewhere(request)
        || (forClass
            && request.header("Sec-Fetch-Site") == null
            && String.valueOf(request.header("Accept")).contains("text/html"))) {
      request.html("<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=/\">");
    } else {
      request.status(HttpStatus.SEE_OTHER).header("Location", "/");
    }
    request.skipRemainingHandlers();
  }

  void signOut(Context request) {
    setCookie(request, "; Max-Age=0");
    request.status(HttpStatus.NO_CONTENT);
  }

  private void setCookie(Context request, String value) {
    request.header(
        "Set-Cookie",
        cookieName(request)
            + "="
            + value
            + "; Path=/; HttpOnly; SameSite=Strict"
            + (endpoint.isSecure() ? "; Secure" : ""));
  }

  /** Cookies know no ports, so two servers would overwrite each other's. */
  private static String cookieName(Context request) {
    return "grundy-" + request.req().getLocalPort();
  }
}
