package grundy.classroom.copies;

import grundy.classroom.copies.TreeTokens.Token;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.javac.ParsedSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The hash of a run of tokens, and where it is: in which of a program's files, on which lines. */
record Fingerprint(long hash, int file, int firstLine, int lastLine) {
  private static final int RUN = 6;

  /** Of so many runs in a row, the one with the least hash is kept. */
  private static final int WINDOW = 3;

  /** For each program, its fingerprints. One that is nested too deeply to be read has none. */
  static List<List<Fingerprint>> of(List<List<SourceFile>> programs) {
    try {
      List<String> texts = programs.stream().flatMap(List::stream).map(SourceFile::text).toList();
      Iterator<ParsedSource> parsed =
          (texts.isEmpty() ? List.<ParsedSource>of() : ParsedSource.of(texts)).iterator();
      return programs.stream()
          .map(files -> ofProgram(files.stream().map(file -> parsed.next()).toList()))
          .toList();
    } catch (StackOverflowError | IllegalStateException tooDeep) {
      return programs.size() == 1
          ? List.of(List.of())
          : programs.stream().map(one -> of(List.of(one)).get(0)).toList();
    }
  }

  private static List<Fingerprint> ofProgram(List<ParsedSource> files) {
    Set<String> declared = new HashSet<>();
    files.forEach(file -> TreeTokens.addDeclared(file.unit().getTypeDecls(), declared));
    List<Fingerprint> kept = new ArrayList<>();
    for (int file = 0; file < files.size(); file++) {
      for (List<Token> tokens : TreeTokens.of(files.get(file), declared)) {
        winnow(tokens, file, kept);
      }
    }
    return kept;
  }

  private static void winnow(List<Token> tokens, int file, List<Fingerprint> kept) {
    long[] hashes = new long[Math.max(0, tokens.size() - RUN + 1)];
    for (int start = 0; start < hashes.length; start++) {
      for (Token token : tokens.subList(start, start + RUN)) {
        hashes[start] = Long.rotateLeft(hashes[start] + token.hash(), 23) * 0x9E3779B97F4A7C15L;
      }
    }
    for (int end = Math.min(WINDOW, hashes.length), last = -1;
        end > 0 && end <= hashes.length;
        end++) {
      int least = Math.max(0, end - WINDOW);
      for (int at = least; at < end; at++) {
        least = hashes[at] <= hashes[least] ? at : least;
      }
      if (least != last) {
        IntSummaryStatistics lines =
            tokens.subList(least, least + RUN).stream().mapToInt(Token::line).summaryStatistics();
        kept.add(new Fingerprint(hashes[least], file, lines.getMin(), lines.getMax()));
        last = least;
      }
    }
  }
}
