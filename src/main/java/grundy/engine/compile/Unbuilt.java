package grundy.engine.compile;

/**
 * A part of the teacher's sources that does not compile with a submission.
 *
 * @param member the name of the method, field or class
 * @param removed it is gone; otherwise its body only reports this entry's place in the list
 * @param words why, as a clause that names no test
 * @param error in the submission if that is where the cause lies, and otherwise in {@code file}
 */
public record Unbuilt(
    String file, String member, boolean removed, String words, SourceMessage error) {}
