package grundy.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.cli.Invocation;
import grundy.io.UnusableInputException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses are only read here. Nothing is resolved or connected to. */
class BrokerAddressTest {
  @ParameterizedTest
  @CsvSource({
    "amqp://u:p@rabbit_1/grundy, rabbit_1:5672",
    "amqps://u:p%40@my_stack_rabbit.1:5700/%2f, my_stack_rabbit.1:5700",
    "amqps://localhost?verify=verify_peer, localhost:5671",
    "amqp://u:p@[::1]:65535/, [::1]:65535",
    "amqp://u:p@localhost:/v?heartbeat=5, localhost:5672",
    "amqp://u:p@localhost/?heartbeat=0&connection_timeout=500&channel_max=900, localhost:5672"
  })
  void isRead(String uri, String hostAndPort) {
    assertThat(new BrokerAddress(uri)).hasToString(hostAndPort);
  }

  @ParameterizedTest
  @CsvSource({
    "amqp://u:s3cret@localhost?cacertfile=ca.pem, plain text",
    "amqp://u:s3cret@localhost?heartbeat=5&verify=verify_peer, plain text",
    "amqps://u:s3cret@localhost?verify=verify_none, takes only",
    "amqps://u:s3cret@localhost?certfile=me.pem, takes only",
    "amqps://u:s3cret@localhost?cacertfile=missing.pem, certificates",
    "amqp://u:s3cret@localhost?heartbeat=soon, heartbeat in",
    "amqp://u:s3cret@localhost:99999, from 1 to 65535",
    "amqp://u:s3cret@localhost:0, from 1 to 65535",
    "amqp://u:s3cret@localhost:99999999999, from 1 to 65535",
    "amqp://u:12/s3cret@localhost, not of the form",
    "amqp://u:12?s3cret@localhost, not of the form",
    "amqp://u:a@s3cret@localhost, not of the form",
    "amqp://u:s3cret:x@localhost, not of the form",
    "amqp://u:s3cret@, not of the form"
  })
  void isRefusedWithItsCause(String uri, String cause) {
    assertThatThrownBy(() -> new BrokerAddress(uri))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("s3cret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "URI",
        "worker URI",
        "doctor --json URI",
        "worker --brokr URI",
        "worker --brokr=URI",
        "worker --jobs --broker=URI",
        "worker --sandbox URI",
        "worker -- --broker URI",
        "worker u:s3cret@localhost",
        "serve --port URI",
        "serve --class URI",
        "show URI",
        "show nim-game --broker URI",
        "batch nim-game URI --out out"
      })
  void aWrongCallDoesNotEchoThePassword(String call, @TempDir Path folder) {
    Invocation wrong =
        Invocation.run(folder, call.replace("URI", "amqp://u:s3cret@localhost/v").split(" ", -1));
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err() + wrong.out()).contains("***").doesNotContain("s3cret");
  }
}
