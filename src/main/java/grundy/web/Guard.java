package grundy.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Locale;
import java.util.Set;

/** Lets in the holder of the token, and no other user and no other site's page. */
final class Guard {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final String BEARER = "Bearer ";

  private final Token token;

  Guard(Token token) {
    this.token = token;
  }

  /** Runs before every handler, and throws a {@link Refusal} to keep a request from it. */
  void check(Context request) {
    request.header("Content-Security-Policy", POLICY);
    request.header("X-Content-Type-Options", "nosniff");
    request.header("Referrer-Policy", "same-origin");
    request.header("Cross-Origin-Resource-Policy", "same-origin");
    request.header("Cache-Control", "no-store");
    checkOrigin(request, checkedHost(request));
    boolean reading = request.req().getMethod().equals("GET");
    if (reading && request.path().equals("/") && token.is(request.queryParam("token"))) {
      admit(request);
    } else if (isFromElsewhere(request)) {
      throw new Refusal(
          Refusal.FORBIDDEN,
          "Another site's page sent this request. Open the address that grundy serve printed.");
    } else if (!hasToken(request) && !(reading && Assets.isPublic(request.path()))) {
      request.header("WWW-Authenticate", "Bearer");
      throw new Refusal(
          Refusal.UNAUTHORIZED,
          "The token is missing or out of date. Open the address that grundy serve printed,"
              + " or send the token as \"Authorization: Bearer\".");
    }
  }

  /** Any other name is someone else's, pointed at this machine. */
  private static String checkedHost(Context request) {
    String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
    int port = request.req().getLocalPort();
    String withPort = port == 80 && !host.contains(":") ? host + ":80" : host;
    if (!Set.of(PracticeServer.LOOPBACK + ":" + port, "localhost:" + port).contains(withPort)) {
      throw new Refusal(
          Refusal.FORBIDDEN,
          "This server answers only as " + PracticeServer.LOOPBACK + ":" + port + ".");
    }
    return host;
  }

  private static void checkOrigin(Context request, String host) {
    String origin = request.header("Origin");
    if (origin != null && !origin.equals("http://" + host)) {
      throw new Refusal(Refusal.FORBIDDEN, "Pages of another origin may not use this server.");
    }
  }

  /** A page on another port of this machine is "same-site", so its requests carry the cookie. */
  private static boolean isFromElsewhere(Context request) {
    String site = request.header("Sec-Fetch-Site");
    return site != null && !site.equals("same-origin") && !site.equals("none");
  }

  private boolean hasToken(Context request) {
    String offered = request.header("Authorization");
    if (offered == null) {
      return token.isEncodedAs(request.cookie(cookieName(request)));
    }
    return offered.regionMatches(true, 0, BEARER, 0, BEARER.length())
        && token.is(offered.substring(BEARER.length()).strip());
  }

  /** Trades the token in the address for a cookie, and moves on to an address without it. */
  private void admit(Context request) {
    request.header(
        "Set-Cookie",
        cookieName(request) + "=" + token.encoded() + "; Path=/; HttpOnly; SameSite=Strict");
    if (isFromElsewhere(request)) {
      // A redirect would still count as the other site's request, and go without the cookie.
      request.html("<!doctype html><meta http-equiv=\"refresh\" content=\"0; url=/\">");
    } else {
      request.status(HttpStatus.SEE_OTHER).header("Location", "/");
    }
    request.skipRemainingHandlers();
  }

  /** Cookies know no ports, so two servers would overwrite each other's. */
  private static String cookieName(Context request) {
    return "grundy-" + request.req().getLocalPort();
  }
}
