package grundy.engine.compile.javac;

import grundy.engine.compile.SourceMessage;
import grundy.io.Words;

/**
 * One of the compiler's errors.
 *
 * @param code the compiler's key, which is the same in every language
 * @param position an offset in the draft's text as it was compiled
 * @param end where the tree that is to blame ends
 */
public record CompileError(Draft draft, String code, int position, int end, String message) {
  private static final int MAX_MESSAGE_LENGTH = 1_000;

  public boolean isUnresolvedName() {
    return code.startsWith("compiler.err.cant.resolve")
        || code.equals("compiler.err.doesnt.exist")
        || code.equals("compiler.err.import.static.not.found");
  }

  /** The JDK has the name, but does not export it. */
  public boolean isHiddenName() {
    return code.equals("compiler.err.package.not.visible")
        || code.startsWith("compiler.err.not.def.");
  }

  public boolean isPackageOfCompactFile() {
    return code.endsWith("class.should.not.have.package.declaration");
  }

  /** The line of the draft that the error is on, or the part of a long one that is near it. */
  public String line() {
    String text = draft.text();
    int at = Math.max(0, Math.min(position, text.length()));
    int end = text.indexOf('\n', at);
    return text.substring(
        Math.max(text.lastIndexOf('\n', at - 1) + 1, at - MAX_MESSAGE_LENGTH),
        Math.min(end < 0 ? text.length() : end, at + MAX_MESSAGE_LENGTH));
  }

  public SourceMessage located() {
    // The compiler advises a flag that Grundy does not have.
    String words = message.replaceAll("\\s*\\(use --enable-preview[^\\n]*", "");
    return draft.locate(position, Words.abridge(words, MAX_MESSAGE_LENGTH));
  }
}
