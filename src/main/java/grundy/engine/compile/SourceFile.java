package grundy.engine.compile;

/**
 * One of the user's files, decoded, with LF line endings.
 *
 * @param name the file's name, or its path inside a submitted folder; never an absolute path
 */
public record SourceFile(String name, String text) {}
