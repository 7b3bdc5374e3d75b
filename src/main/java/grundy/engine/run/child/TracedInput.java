package grundy.engine.run.child;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Standard input as one reader of an instrumented program sees it. */
public final class TracedInput extends FilterInputStream {
  private static final AtomicReference<@Nullable TracedInput> FIRST = new AtomicReference<>();

  private final int site;
  private final boolean mended;

  private TracedInput(int site, boolean mended) {
    super(System.in);
    this.site = site;
    this.mended = mended;
  }

  /** What a new reader gets. A mended one takes a token at a time, and never closes the input. */
  @SuppressWarnings("ReferenceEquality")
  public static InputStream forReader(InputStream stream, boolean mended, int site) {
    return stream == System.in ? new TracedInput(site, mended) : stream;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    TracedInput first = FIRST.compareAndExchange(null, this);
    if (first != null && !first.equals(this)) {
      Trace.report(site, Trace.Slip.SECOND_READER, "", "", "");
    }
    if (!mended) {
      return super.read(bytes, offset, length);
    }
    int count = 0;
    for (int next = '!'; count < length && next > ' ' && (next = read()) >= 0; ) {
      bytes[offset + count++] = (byte) next;
    }
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public int available() throws IOException {
    return mended ? 0 : super.available();
  }

  @Override
  public void close() throws IOException {
    if (!mended) {
      super.close();
    }
  }
}
