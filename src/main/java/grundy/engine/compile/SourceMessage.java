package grundy.engine.compile;

/**
 * A compiler's error or an exception, at a line of the user's own text.
 *
 * @param file the name of a {@link SourceFile}
 * @param line counted from 1
 * @param column counted from 1, or 0 when unknown
 */
public record SourceMessage(String file, int line, int column, String message) {}
