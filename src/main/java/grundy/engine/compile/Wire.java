package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.engine.run.Program;
import grundy.io.UnusableInputException;
import grundy.problem.MethodForm;
import grundy.problem.MethodForm.Part;
import grundy.problem.MethodForm.Shape;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One end of the pipes between the judge and the compiler's JVM. It is written out by hand, without
 * lambdas, because both ends are on the path from the command to the verdict.
 */
public final class Wire {
  private static final int COMPILED = 0x47520001;
  private static final int FAILED = 0x47520002;
  private static final int REFUSED = 0x47520003;

  /** What the judge asks for. */
  public record Request(Submission submission, EntryChoice choice) {}

  private final DataInputStream in;
  private final DataOutputStream out;

  public Wire(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  void writeRequest(Submission submission, EntryChoice choice) throws IOException {
    writeSubmission(submission);
    writeOptional(choice.mainClass());
    writeOptional(choice.methodName());
    MethodForm form = choice.form();
    out.writeBoolean(form != null);
    if (form != null) {
      writeText(form.name());
      writeText(form.returnType());
      out.writeInt(form.parts().size());
      for (Part part : form.parts()) {
        writeText(part.name());
        writeText(part.shape().name());
        writeText(part.elementType());
        out.writeBoolean(part.passed());
      }
    }
    out.flush();
  }

  public Request readRequest() throws IOException {
    return new Request(
        readSubmission(),
        new EntryChoice(readOptional(), readOptional(), in.readBoolean() ? readForm() : null));
  }

  private void writeSubmission(Submission submission) throws IOException {
    writeSources(submission.files());
    writeTexts(submission.adaptations());
    Neighbourhood near = submission.neighbourhood();
    List<Submission> neighbours = near == null ? List.of() : near.files();
    out.writeInt(neighbours.size());
    for (Submission neighbour : neighbours) {
      writeSubmission(neighbour);
    }
  }

  private Submission readSubmission() throws IOException {
    List<SourceFile> files = readSources();
    List<String> adaptations = readTexts();
    List<Submission> neighbours = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      neighbours.add(readSubmission());
    }
    return new Submission(files, adaptations, new Neighbourhood(neighbours));
  }

  private MethodForm readForm() throws IOException {
    String name = readText();
    String returnType = readText();
    List<Part> parts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      parts.add(new Part(readText(), Shape.valueOf(readText()), readText(), in.readBoolean()));
    }
    return new MethodForm(name, returnType, parts);
  }

  public void writeReply(Compilation compilation) throws IOException {
    out.writeInt(compilation instanceof Compiled ? COMPILED : FAILED);
    writeSources(compilation.sources());
    writeTexts(compilation.adaptations());
    if (compilation instanceof Compiled compiled) {
      out.writeInt(compiled.program().classes().size());
      for (Map.Entry<String, byte[]> type : compiled.program().classes().entrySet()) {
        writeText(type.getKey());
        writeBytes(type.getValue());
        writeOptional(compiled.fileByClass().get(type.getKey()));
      }
      writeText(compiled.program().mainClass());
      writeOptional(compiled.method());
    } else if (compilation instanceof Failed failed) {
      out.writeInt(failed.errors().size());
      for (SourceMessage error : failed.errors()) {
        writeText(error.file());
        out.writeInt(error.line());
        out.writeInt(error.column());
        writeText(error.message());
      }
      writeText(failed.message());
    }
    out.flush();
  }

  /** Makes the other end throw an {@link UnusableInputException} with this message. */
  public void writeRefusal(String message) throws IOException {
    out.writeInt(REFUSED);
    writeText(message);
    out.flush();
  }

  Compilation readReply() throws IOException {
    return switch (in.readInt()) {
      case COMPILED -> readCompiled(readSources(), readTexts());
      case FAILED -> readFailed(readSources(), readTexts());
      case REFUSED -> throw new UnusableInputException(readText());
      default -> throw new IOException("its reply was garbled");
    };
  }

  private Compiled readCompiled(List<SourceFile> sources, List<String> adaptations)
      throws IOException {
    Map<String, byte[]> classes = new LinkedHashMap<>();
    Map<String, String> fileByClass = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      String name = readText();
      classes.put(name, readBytes());
      String file = readOptional();
      if (file != null) {
        fileByClass.put(name, file);
      }
    }
    return new Compiled(
        new Program(classes, readText()), sources, adaptations, fileByClass, readOptional());
  }

  private Failed readFailed(List<SourceFile> sources, List<String> adaptations) throws IOException {
    List<SourceMessage> errors = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      errors.add(new SourceMessage(readText(), in.readInt(), in.readInt(), readText()));
    }
    return new Failed(readText(), errors, sources, adaptations);
  }

  private void writeSources(List<SourceFile> files) throws IOException {
    out.writeInt(files.size());
    for (SourceFile file : files) {
      writeText(file.name());
      writeText(file.text());
    }
  }

  private List<SourceFile> readSources() throws IOException {
    List<SourceFile> files = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.add(new SourceFile(readText(), readText()));
    }
    return files;
  }

  private void writeTexts(List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      writeText(text);
    }
  }

  private List<String> readTexts() throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(readText());
    }
    return texts;
  }

  private void writeOptional(@Nullable String text) throws IOException {
    out.writeBoolean(text != null);
    if (text != null) {
      writeText(text);
    }
  }

  private @Nullable String readOptional() throws IOException {
    return in.readBoolean() ? readText() : null;
  }

  private void writeText(String text) throws IOException {
    writeBytes(text.getBytes(UTF_8));
  }

  private String readText() throws IOException {
    return new String(readBytes(), UTF_8);
  }

  private void writeBytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private byte[] readBytes() throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }
}
