package grundy.judge;

import java.util.List;

/**
 * What went into a run and what came out, cut to a size that a person can read.
 *
 * @param input its start, ending in an ellipsis if there is more
 * @param firstLine the number, from 1 and not counting blank lines, at which both lists start; they
 *     hold the first difference
 * @param moreLines either output goes on after the lines given
 * @param standardError at most its first 64 KiB
 */
public record Transcript(
    String input,
    int firstLine,
    List<String> expected,
    List<String> actual,
    boolean moreLines,
    String standardError) {}
