package grundy.problem;

import grundy.io.Encoding;
import java.util.function.Function;

/**
 * Says that the encoding of a case's file was guessed.
 *
 * @param clause "1.in is not UTF-8 and was read as GB18030"
 * @param reread gives the case as another encoding would have it
 */
public record EncodingGuess(String clause, Function<Encoding, CaseData> reread) {}
