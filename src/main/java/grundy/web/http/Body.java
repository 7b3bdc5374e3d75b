package grundy.web.http;

import static com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Json;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** Reads a request's body, up to a limit. */
public final class Body {
  /** JSON may spend six bytes on each byte of a source. */
  private static final int MAX_JSON_BYTES = 7 * SubmissionReader.MAX_FILE_BYTES;

  private static final int MAX_DRAINED_BYTES = 64 << 20;
  private static final String TOO_LARGE =
      "A source, an input or a file may hold 1 MiB, and this is more. Shorten it.";

  private static final String READ = "body";

  private final JsonNode fields;
  private final String shape;

  /** {@code shape} is a sentence that says what to send. */
  public Body(Context request, String shape) throws IOException {
    this.shape = shape;
    try {
      fields =
          Json.reader()
              .with(FAIL_ON_TRAILING_TOKENS)
              .readTree(bytes(request, MAX_JSON_BYTES, TOO_LARGE));
    } catch (JacksonException | CharConversionException e) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body is not JSON in UTF-8. " + shape);
    }
  }

  private Body(JsonNode fields, String shape) {
    this.fields = fields;
    this.shape = shape;
  }

  /** The items of a list, if there is one under that name. */
  public Optional<List<Body>> objects(String name) {
    List<Body> items = new ArrayList<>();
    fields.path(name).forEach(item -> items.add(new Body(item, shape)));
    return fields.path(name).isArray() ? Optional.of(items) : Optional.empty();
  }

  public String text(String name) {
    if (!fields.path(name).isTextual()) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body has no string " + name + ". " + shape);
    }
    return optional(name).orElseThrow();
  }

  /** A string, a number or a boolean, as text. */
  public Optional<String> optional(String name) {
    JsonNode value = fields.path(name);
    if (value.asText().getBytes(UTF_8).length > SubmissionReader.MAX_FILE_BYTES) {
      throw new Refusal(Refusal.TOO_LARGE, TOO_LARGE);
    }
    return value.isValueNode() && !value.isNull() ? Optional.of(value.asText()) : Optional.empty();
  }

  /** As {@link #optional}, but null is the empty text, and a list or an object is refused. */
  public Optional<String> given(String name) {
    if (fields.path(name).isContainerNode()) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body's " + name + " is not a string. " + shape);
    }
    return fields.path(name).isNull() ? Optional.of("") : optional(name);
  }

  /** A text in the query, or else in a JSON body, which can still be read afterwards; or empty. */
  public static String parameter(Context request, String name) throws IOException {
    String inQuery = request.queryParam(name);
    if (inQuery != null || request.req().getMethod().equals("GET")) {
      return Objects.requireNonNullElse(inQuery, "");
    }
    byte[] body = bytes(request, MAX_JSON_BYTES, TOO_LARGE);
    request.attribute(READ, body);
    try {
      return Json.reader().readTree(body).path(name).asText("");
    } catch (JacksonException | CharConversionException someOtherFile) {
      return "";
    }
  }

  /** The whole body, as a file. */
  public static byte[] file(Context request) throws IOException {
    return bytes(request, SubmissionReader.MAX_FILE_BYTES, TOO_LARGE);
  }

  /** The whole body, as a gradebook or a list of people. */
  public static byte[] table(Context request) throws IOException {
    return bytes(
        request,
        MAX_JSON_BYTES,
        "The file is over " + (MAX_JSON_BYTES >> 20) + " MiB. Export it again with fewer columns.");
  }

  /** Refuses more than {@code most} bytes, in the words of {@code tooLarge}. */
  public static byte[] bytes(Context request, int most, String tooLarge) throws IOException {
    InputStream in = request.req().getInputStream();
    byte[] read = request.attribute(READ);
    byte[] bytes = read != null ? read : in.readNBytes(most + 1);
    if (bytes.length > most) {
      // A client that is cut off while it sends would never see the answer.
      IOUtils.skip(in, MAX_DRAINED_BYTES);
      throw new Refusal(Refusal.TOO_LARGE, tooLarge);
    }
    return bytes;
  }
}
