package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.io.UnusableInputException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One end of the pipes between the judge and the compiler's JVM. Each message is a line of JSON.
 * Both JVMs start for a cold grade, so it uses jackson-jr, which starts faster than databind.
 */
public final class Wire {
  private static final JSON CODEC =
      JSON.builder()
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
          .disable(JSON.Feature.USE_IS_GETTERS)
          .build();

  /** What the judge asks for. */
  public record Request(Submission submission, EntryChoice choice, @Nullable TestSources tests) {}

  /** The compiler's answer, with exactly one of the components that may be null. */
  public record Reply(
      @Nullable Compiled compiled,
      @Nullable Failed failed,
      @Nullable TestListing listing,
      @Nullable String refusal,
      List<Unbuilt> unbuilt) {
    public static Reply of(Compilation compilation) {
      return compilation instanceof Compiled compiled
          ? of(compiled, List.of())
          : new Reply(null, (Failed) compilation, null, null, List.of());
    }

    public static Reply of(Compiled compiled, List<Unbuilt> unbuilt) {
      return new Reply(compiled, null, null, null, unbuilt);
    }

    public static Reply of(TestListing listing) {
      return new Reply(null, null, listing, null, List.of());
    }

    public Compilation compilation() {
      return compiled != null ? compiled : Objects.requireNonNull(failed);
    }
  }

  private final BufferedReader in;
  private final OutputStream out;

  public Wire(InputStream in, OutputStream out) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = out;
  }

  void writeRequest(Request request) throws IOException {
    write(request);
  }

  /** Says that more sources will come, so that idle time is well spent on warming up. */
  void writeStay() throws IOException {
    write(null);
  }

  /** Nothing for the message of {@link #writeStay}. */
  public @Nullable Request readRequest() throws IOException {
    return read(Request.class);
  }

  public void writeReply(Reply reply) throws IOException {
    write(reply);
  }

  /** Makes the other end throw an {@link UnusableInputException} with this message. */
  public void writeRefusal(String message) throws IOException {
    write(new Reply(null, null, null, message, List.of()));
  }

  Reply readReply() throws IOException {
    Reply reply = read(Reply.class);
    if (reply.refusal() != null) {
      throw new UnusableInputException(reply.refusal());
    }
    return reply;
  }

  private synchronized void write(@Nullable Record message) throws IOException {
    out.write(CODEC.asString(message).getBytes(UTF_8));
    out.write('\n');
    out.flush();
  }

  private <T> T read(Class<T> type) throws IOException {
    String line = in.readLine();
    if (line == null) {
      throw new EOFException("the pipe was closed");
    }
    return CODEC.beanFrom(type, line);
  }
}
