package grundy.engine.compile.worker;

import grundy.engine.compile.SourceMessage;
import grundy.io.Words;

/**
 * One of the compiler's errors.
 *
 * @param code the compiler's key, which is the same in every language
 * @param position an offset in the draft's text as it was compiled
 * @param end where the tree that is to blame ends
 */
record CompileError(Draft draft, String code, int position, int end, String message) {
  private static final int LONGEST_MESSAGE = 1_000;

  boolean isUnresolvedName() {
    return code.startsWith("compiler.err.cant.resolve")
        || code.equals("compiler.err.doesnt.exist")
        || code.equals("compiler.err.import.static.not.found");
  }

  /** The JDK has it, but keeps it to itself. */
  boolean isHiddenName() {
    return code.equals("compiler.err.package.not.visible")
        || code.startsWith("compiler.err.not.def.");
  }

  SourceMessage located() {
    return draft.locate(position, Words.abridge(message, LONGEST_MESSAGE));
  }
}
