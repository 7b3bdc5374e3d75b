package grundy.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;

/** Calls a reference solution. It is in the default package, which only reflection can reach. */
record Reference(String className) {
  Bytes solve(Bytes input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (InputStream in = input.open();
        PrintStream out = new PrintStream(output, false, UTF_8)) {
      Class.forName(className)
          .getMethod("solve", InputStream.class, PrintStream.class)
          .invoke(null, in, out);
    } catch (InvocationTargetException e) {
      throw new JudgeFaultException("the reference " + className + " failed: " + e.getCause(), e);
    } catch (ReflectiveOperationException e) {
      throw new JudgeFaultException("cannot call the reference " + className + ": " + e, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.of(output.toByteArray());
  }
}
