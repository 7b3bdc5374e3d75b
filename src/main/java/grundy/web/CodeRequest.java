package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SubmissionReader;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Encoding;
import io.javalin.http.Context;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/**
 * The checked body of a request to judge some code.
 *
 * @param input empty unless the user gave one to run on
 */
record CodeRequest(CatalogProblem problem, SourceFile source, String input) {
  private static final String FILE_NAME = "Solution.java";

  /** JSON may spend six bytes on each byte of a source. */
  private static final int MAX_BODY_BYTES = 7 * SubmissionReader.MAX_FILE_BYTES;

  private static final int MAX_DRAINED_BYTES = 64 << 20;
  private static final String SHAPE = "Send a JSON object with the strings problem and source.";
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static CodeRequest read(Context request) throws IOException {
    JsonNode fields;
    try {
      fields = MAPPER.readTree(body(request, MAX_BODY_BYTES));
    } catch (JacksonException | CharConversionException e) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body is not JSON in UTF-8. " + SHAPE);
    }
    byte[] source = text(fields, "source").getBytes(UTF_8);
    if (source.length > SubmissionReader.MAX_FILE_BYTES) {
      throw tooLarge();
    }
    return new CodeRequest(
        Catalog.named(text(fields, "problem")),
        decode(FILE_NAME, source),
        fields.path("input").asText(""));
  }

  /** The text of a file that is the whole body, in whatever encoding {@code grade} takes. */
  static String readFile(Context request) throws IOException {
    return decode("The file", body(request, SubmissionReader.MAX_FILE_BYTES)).text();
  }

  private static SourceFile decode(String name, byte[] bytes) {
    return SubmissionReader.of(Map.of(name, bytes), Encoding.DETECT).files().get(0);
  }

  private static String text(JsonNode fields, String name) {
    if (!fields.path(name).isTextual()) {
      throw new Refusal(Refusal.BAD_REQUEST, "The body has no string " + name + ". " + SHAPE);
    }
    return fields.path(name).asText();
  }

  private static byte[] body(Context request, int most) throws IOException {
    InputStream in = request.req().getInputStream();
    byte[] bytes = in.readNBytes(most + 1);
    if (bytes.length > most) {
      // A client that is cut off while it sends would never see the answer.
      byte[] rest = new byte[1 << 16];
      int drained = 0;
      while (drained < MAX_DRAINED_BYTES && in.readNBytes(rest, 0, rest.length) > 0) {
        drained += rest.length;
      }
      throw tooLarge();
    }
    return bytes;
  }

  private static Refusal tooLarge() {
    return new Refusal(Refusal.TOO_LARGE, "A source may hold 1 MiB, and this is more. Shorten it.");
  }
}
