package grundy.games.kit.chart;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A number that a chart varies, with both ends included. */
public record Axis(String name, int first, int last) {
  public <T> List<T> map(IntFunction<T> cell) {
    return IntStream.rangeClosed(first, last).mapToObj(cell).toList();
  }
}
