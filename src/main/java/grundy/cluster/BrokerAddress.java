package grundy.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.ShutdownSignalException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/** A broker's URI. Its password is in no message. */
public final class BrokerAddress {
  private static final int HEARTBEAT_SECONDS = 10;
  private static final int TIMEOUT_MILLIS = 10_000;
  private static final int MAX_SHORT = 65_535;

  /** Without a login, an @ further on means that a password was cut at a / or a ?. */
  private static final Pattern FORM =
      Pattern.compile(
          "(?<scheme>amqps?)://(?<login>[^/?@]*@|(?!.*@))"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+(?:%[\\w.-]+)?\\])(?::(?<port>\\d*))?"
              + "(?<vhost>/[^/?]+)?/?(?:\\?(?<query>.*))?");

  private final ConnectionFactory factory = new ConnectionFactory();

  /** With {@code ?cacertfile=PATH}, those certificates are trusted in place of the JDK's. */
  public BrokerAddress(String uri) {
    Matcher parts = FORM.matcher(uri.strip());
    if (!parts.matches()) {
      throw malformed();
    }
    boolean secure = parts.group("scheme").equals("amqps");
    factory.setAutomaticRecoveryEnabled(false);
    factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
    factory.setConnectionTimeout(TIMEOUT_MILLIS);
    factory.setChannelRpcTimeout(3 * TIMEOUT_MILLIS);
    factory.setThreadFactory(BrokerLink::daemon);
    try {
      if (secure) {
        factory.useSslProtocol(SSLContext.getDefault());
      }
      for (String option : requireNonNullElse(parts.group("query"), "").split("&(?=\\w+=)", -1)) {
        set(option, secure);
      }
      if (secure) {
        factory.enableHostnameVerification();
      }
      // The library reads the login and the virtual host, but takes no host with an underscore.
      factory.setUri(
          parts.group("scheme")
              + "://"
              + parts.group("login")
              + "localhost"
              + requireNonNullElse(parts.group("vhost"), ""));
    } catch (URISyntaxException | IllegalArgumentException quotesThePassword) {
      throw malformed();
    } catch (GeneralSecurityException | IOException e) {
      throw new UnusableInputException(
          "cannot read the broker's certificates: "
              + Reasons.of(e)
              + "; give cacertfile a PEM file",
          e);
    }
    factory.setHost(parts.group("host"));
    String port = requireNonNullElse(parts.group("port"), "");
    if (!port.isEmpty()) {
      factory.setPort(whole("port", port, 1, MAX_SHORT));
    }
  }

  /** Takes one of RabbitMQ's query parameters. One that would have no effect is refused. */
  private void set(String option, boolean secure) throws GeneralSecurityException, IOException {
    String[] pair = option.split("=", 2);
    String name = pair[0];
    String value = pair.length < 2 ? "" : URLDecoder.decode(pair[1], UTF_8);
    if (!secure && (name.equals("cacertfile") || name.equals("verify"))) {
      throw new UnusableInputException(
          "the broker's address has "
              + name
              + ", but amqp:// connects in plain text; write amqps://, with the port of its TLS listener");
    }
    switch (name) {
      case "cacertfile" -> factory.useSslProtocol(trusting(value));
      case "heartbeat" -> factory.setRequestedHeartbeat(whole(name, value, 0, MAX_SHORT));
      case "channel_max" -> factory.setRequestedChannelMax(whole(name, value, 0, MAX_SHORT));
      case "connection_timeout" -> factory.setConnectionTimeout(whole(name, value, 0, 3_600_000));
      default -> {
        if (!option.isEmpty() && !option.equals("verify=verify_peer")) {
          throw new UnusableInputException(
              "after its ? the broker's address takes only cacertfile, verify=verify_peer, heartbeat, connection_timeout and channel_max");
        }
      }
    }
  }

  private static int whole(String name, String value, int least, int most) {
    int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
    if (number < least || number > most) {
      throw new UnusableInputException(
          "the "
              + name
              + " in the broker's address must be a whole number from "
              + least
              + " to "
              + most);
    }
    return number;
  }

  private static UnusableInputException malformed() {
    return new UnusableInputException(
        "the broker's address is not of the form amqp://USER:PASSWORD@HOST:PORT/VHOST, or amqps://; write a special character in a password as %40 and the like");
  }

  private static SSLContext trusting(String file) throws GeneralSecurityException, IOException {
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        trusted.setCertificateEntry("ca-" + trusted.size(), each);
      }
    }
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(trusted);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }

  Connection connect(String name) throws IOException, TimeoutException {
    return factory.newConnection(name);
  }

  /** Present if the failure is one that waiting will not mend. */
  Optional<UnusableInputException> refusal(Exception failure) {
    String reason = reasonOf(failure);
    String cure =
        failure instanceof AuthenticationFailureException
            ? "check the user and the password"
            : failure instanceof SSLException
                    && reason.matches(
                        "(?is).*(certific|subject alternative|name matching|plaintext).*")
                ? "its certificate must be for this host's name, from an authority that the JDK or cacertfile trusts"
                : reason.matches("(?s).*(ACCESS_REFUSED|NOT_ALLOWED).*")
                    ? "check the virtual host, and let the user configure, write and read ^grundy\\."
                    : reason.contains("PRECONDITION_FAILED")
                        ? "delete that queue or exchange, which Grundy did not make"
                        : null;
    return Optional.ofNullable(cure)
        .map(
            how ->
                new UnusableInputException(
                    "cannot use the broker at " + this + ": " + reason + "; " + how));
  }

  /** The broker's own words, where it gave any. */
  static String reasonOf(Exception failure) {
    Throwable cause =
        failure.getCause() instanceof ShutdownSignalException signal ? signal : failure;
    return Reasons.of(cause).replaceFirst("(?s).*reply-text=(.*?), class-id.*", "$1");
  }

  @Override
  public String toString() {
    return factory.getHost() + ":" + factory.getPort();
  }
}
