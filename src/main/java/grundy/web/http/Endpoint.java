package grundy.web.http;

import io.javalin.http.Context;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens, and under which names it answers.
 *
 * @param port 0 for any free one
 * @param url the one address that browsers use; absent if they come straight to the port
 */
public record Endpoint(String host, int port, @Nullable URI url) {
  public static final String LOOPBACK = "127.0.0.1";

  /** Whether its traffic crosses a network unencrypted. */
  public boolean isOpenToListeners() {
    return !isSecure() && !(isLoopback(host) && (url == null || isLoopback(url.getRawAuthority())));
  }

  private static boolean isLoopback(String name) {
    return name.matches("(localhost|127(\\.\\d+){3}|\\[?::1\\]?)(:\\d+)?");
  }

  public boolean isSecure() {
    return url != null && url.getScheme().equals("https");
  }

  /**
   * The origin that the request was sent to. Any other name is someone else's, pointed at this
   * machine.
   */
  public String originOf(Context request) {
    int local = request.req().getLocalPort();
    String scheme = isSecure() ? "https" : "http";
    List<String> origins =
        url != null
            ? List.of(origin(scheme, url.getRawAuthority()))
            : Stream.of(bracketed(request.req().getLocalAddr()), bracketed(host), "localhost")
                .map(name -> origin(scheme, name + ":" + local))
                .toList();
    String asked = origin(scheme, String.valueOf(request.header("Host")));
    if (!origins.contains(asked)) {
      throw new Refusal(Refusal.FORBIDDEN, "This server answers only as " + origins.get(0) + ".");
    }
    return asked;
  }

  /** As browsers write it: in lower case, and without the scheme's own port. */
  private static String origin(String scheme, String authority) {
    return scheme
        + "://"
        + authority
            .toLowerCase(Locale.ROOT)
            .replaceFirst(scheme.equals("https") ? ":443$" : ":80$", "");
  }

  private static String bracketed(String host) {
    return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
  }

  /** What links start with, once the server listens on {@code actualPort}. */
  public String base(int actualPort) {
    if (url != null) {
      return origin(url.getScheme(), url.getRawAuthority());
    }
    return origin(
        "http",
        bracketed(host.equals("0.0.0.0") || host.equals("::") ? ownAddress() : host)
            + ":"
            + actualPort);
  }

  /** This machine's first IPv4 address on a network, or else loopback. */
  private static String ownAddress() {
    try {
      return NetworkInterface.networkInterfaces()
          .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(
              address ->
                  address instanceof Inet4Address
                      && !address.isLoopbackAddress()
                      && !address.isLinkLocalAddress())
          .map(InetAddress::getHostAddress)
          .findFirst()
          .orElse(LOOPBACK);
    } catch (SocketException e) {
      return LOOPBACK;
    }
  }
}
