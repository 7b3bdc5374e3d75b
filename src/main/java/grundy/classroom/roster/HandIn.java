package grundy.classroom.roster;

import java.util.List;
import java.util.SortedMap;

/**
 * The source files that one person handed in.
 *
 * @param files by relative name; at least one
 * @param notes what was left out that could have mattered, as whole sentences
 * @param others the paths of the files that are no sources
 */
public record HandIn(SortedMap<String, byte[]> files, List<String> notes, List<String> others) {}
