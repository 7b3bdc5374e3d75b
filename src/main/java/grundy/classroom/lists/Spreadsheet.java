package grundy.classroom.lists;

import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A CSV file whose cells can be changed, while every other byte stays as it was saved. A CSV
 * library would choose its own quotes and line ends.
 */
public final class Spreadsheet {
  /** The header is among so many rows: a title and empty rows may stand above it. */
  static final int HEADER_ROWS = 10;

  private static final Pattern PREAMBLE = Pattern.compile("\uFEFF?(?:sep=.\\R)?");

  /** As it stands in the file, with the separator or line end after it. */
  private record Cell(String raw, String end) {}

  private final Charset charset;
  private final String preamble;
  private final char separator;
  private final List<List<Cell>> rows = new ArrayList<>();

  /** Throws an {@link UnusableInputException} for what could not be written back unchanged. */
  public Spreadsheet(byte[] bytes, String shownName, Encoding encoding) {
    charset = encoding.choose(bytes, Encoding.WESTERN).charset();
    String all = new String(bytes, charset);
    if (all.indexOf(0) >= 0
        || all.startsWith("PK\u0003")
        || !charset.canEncode()
        || !Arrays.equals(all.getBytes(charset), bytes)) {
      throw new UnusableInputException(
          shownName + " is not text in " + charset.name() + "; save it as CSV in UTF-8");
    }
    preamble = PREAMBLE.matcher(all).results().findFirst().orElseThrow().group();
    String text = all.substring(preamble.length());
    separator = separatorOf(text);
    String form = "((?:\"(?:[^\"]++|\"\")*+\")?[^,\r\n]*+)(,|\r\n?|\n|\\z)".replace(',', separator);
    List<Cell> row = new ArrayList<>();
    for (Matcher cell = Pattern.compile(form).matcher(text); cell.find(); ) {
      row.add(new Cell(cell.group(1), cell.group(2)));
      if (cell.group(2).indexOf(separator) < 0) {
        rows.add(row);
        row = new ArrayList<>();
      }
    }
  }

  private Spreadsheet(Spreadsheet original) {
    charset = original.charset;
    preamble = original.preamble;
    separator = original.separator;
    original.rows.forEach(row -> rows.add(new ArrayList<>(row)));
  }

  public Spreadsheet copy() {
    return new Spreadsheet(this);
  }

  public boolean canHold(String text) {
    return charset.newEncoder().canEncode(text);
  }

  /** The one that most goes on from line to line, since a title or a comment may hold another. */
  private static char separatorOf(String text) {
    List<String> lines =
        text.substring(0, Math.min(text.length(), 1 << 16))
            .replaceAll("\"[^\"]*\"", "")
            .lines()
            .filter(line -> !line.isBlank())
            .limit(20)
            .toList();
    return Stream.of(',', ';', '\t')
        .max(
            Comparator.<Character>comparingLong(
                    each ->
                        IntStream.range(1, lines.size())
                            .mapToLong(
                                at ->
                                    Math.min(
                                        count(lines.get(at - 1), each), count(lines.get(at), each)))
                            .sum())
                .thenComparingLong(each -> lines.isEmpty() ? 0 : count(lines.get(0), each)))
        .orElseThrow();
  }

  private static long count(String line, char wanted) {
    return line.chars().filter(each -> each == wanted).count();
  }

  public int size() {
    return rows.size();
  }

  public boolean usesSemicolons() {
    return separator == ';';
  }

  public List<String> row(int row) {
    return IntStream.range(0, rows.get(row).size()).mapToObj(column -> get(row, column)).toList();
  }

  /** The first row that may be the header and passes the test. */
  public Optional<Integer> findHeader(Predicate<List<String>> test) {
    return IntStream.range(0, Math.min(HEADER_ROWS, size()))
        .boxed()
        .filter(at -> test.test(row(at)))
        .findFirst();
  }

  /** Without its quotes and outer spaces; empty if there is no such cell. */
  public String get(int row, int column) {
    String raw =
        column < 0 || column >= rows.get(row).size() ? "" : rows.get(row).get(column).raw();
    boolean quoted = raw.length() > 1 && raw.startsWith("\"") && raw.endsWith("\"");
    String text = quoted ? raw.substring(1, raw.length() - 1).replace("\"\"", "\"") : raw;
    return text.replace('\u00a0', ' ').strip();
  }

  /** Without the .0 that a spreadsheet may put after a number. */
  public String id(int row, int column) {
    return get(row, column).replaceFirst("^(\\d+)[.,]0+$", "$1");
  }

  /** The column's cells under the row {@code header}, but for the empty ones. */
  public Stream<String> below(int header, int column) {
    return IntStream.range(header + 1, size())
        .mapToObj(row -> get(row, column))
        .filter(cell -> !cell.isEmpty());
  }

  /** A spreadsheet may have dropped the empty cells at a row's end, which are then put back. */
  public void set(int row, int column, String value) {
    List<Cell> cells = rows.get(row);
    while (cells.size() <= column) {
      Cell last = cells.remove(cells.size() - 1);
      cells.add(new Cell(last.raw(), String.valueOf(separator)));
      cells.add(new Cell("", last.end()));
    }
    Cell old = cells.get(column);
    boolean quote =
        old.raw().startsWith("\"")
            || value.chars().anyMatch(c -> c == separator || c == '"' || c < ' ');
    cells.set(column, new Cell(quote ? '"' + value.replace("\"", "\"\"") + '"' : value, old.end()));
  }

  public Bytes content() {
    StringBuilder text = new StringBuilder(preamble);
    rows.forEach(row -> row.forEach(cell -> text.append(cell.raw()).append(cell.end())));
    return Bytes.of(text.toString().getBytes(charset));
  }
}
