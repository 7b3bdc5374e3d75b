package grundy.authoring.export;

import grundy.io.Bytes;
import grundy.problem.description.Description;
import grundy.problem.description.Expr;
import grundy.problem.description.GraphRule;
import grundy.problem.description.Rule;
import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Either;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import grundy.problem.description.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Translates a description into a package's input validator. That is in Python, since the format
 * takes none in Java. It demands the exact layout, and calls the functions of {@code validate.py}.
 */
final class PythonValidator {
  private final StringBuilder code = new StringBuilder();
  private final Map<Integer, String> variables = new HashMap<>();
  private String indent = "    ";

  private PythonValidator() {}

  /**
   * The whole script.
   *
   * @param groups for each group that the script may be given, its lower upper bounds by name
   */
  static String of(Description description, Map<String, Map<String, Long>> groups) {
    PythonValidator body = new PythonValidator();
    body.write(description.grammar().root());
    StringBuilder table = new StringBuilder();
    groups.forEach(
        (group, bounds) ->
            table.append(
                bounds.entrySet().stream()
                    .map(bound -> quote(bound.getKey()) + ": " + bound.getValue())
                    .collect(Collectors.joining(", ", "    " + quote(group) + ": {", "},\n"))));
    return Bytes.resource("grundy/authoring/validate.py")
        .text()
        .replace("    # {{groups}}\n", table)
        .replace("    pass  # {{rules}}\n", body.code);
  }

  private void write(Rule rule) {
    if (rule instanceof Value value) {
      value(value);
    } else if (rule instanceof Series series) {
      series(series, Optional.empty());
    } else if (rule instanceof Line line) {
      line.children().forEach(this::write);
      emit("end_line()");
    } else if (rule instanceof Block block) {
      for (int i = 0; i < block.children().size(); i++) {
        if (block.children().get(i) instanceof Series series) {
          series(series, block.endOf(i));
        } else {
          write(block.children().get(i));
        }
      }
    } else if (rule instanceof Either either) {
      either(either);
    } else {
      Require required = (Require) rule;
      emit(call("require", python(required.condition()), quote(required.source().text())));
    }
  }

  private void value(Value value) {
    String name = quote(value.name());
    if (value.spelling() instanceof Spelling.Choice choice) {
      String words = choice.words().stream().map(PythonValidator::quote).toList().toString();
      String read = call("choice", name, words);
      assign(value, choice.numeric() ? call("int", read) : read);
    } else {
      int decimals = ((Spelling.Digits) value.spelling()).decimals();
      String range = python(value.low()) + ", " + python(value.high());
      assign(value, call("number", name, range + (decimals == 0 ? "" : ", decimals=" + decimals)));
    }
  }

  private void assign(Value value, String read) {
    emit(declare(value.slot(), value.name()) + " = " + read);
    value.conditions().forEach(this::write);
    for (Sum sum : value.sums()) {
      if (sum.last() == value.slot()) {
        String rule = sum.source().text() + " on line " + sum.source().line();
        emit(call("add", quote(rule), python(sum.term()), python(sum.bound())));
      }
    }
  }

  private void series(Series series, Optional<String> end) {
    Value length = series.length();
    String low = python(length.low());
    String high = python(length.high());
    GraphRule graph = series.graph();
    if (series.item() instanceof Value item && item.spelling() instanceof Spelling.Letter letter) {
      assign(length, call("word", quote(length.name()), low, high, quote(letter.letters())));
      return;
    }
    String places;
    if (graph != null) {
      String form =
          flag("simple", graph.simple())
              + flag("connected", graph.connected())
              + flag("acyclic", graph.acyclic());
      places = call("edges", python(graph.vertices()), low + form);
    } else if (series.kind() == Series.Kind.ROW) {
      places =
          call("row", low + flag("distinct", series.distinct()) + flag("rising", series.sorted()));
    } else {
      String until = end.map(line -> ", end=" + quote(line)).orElse("");
      places =
          call(
              "rounds",
              low
                  + (series.isOpen() ? ", most=" + high : "")
                  + until
                  + flag("distinct", series.distinct()));
    }
    indented("for " + declare(series.place(), "i") + " in " + places + ":", series.item());
  }

  private void either(Either either) {
    List<String> choices = new ArrayList<>();
    for (Rule choice : either.children()) {
      String function = "choice_on_line_" + choice.source().line();
      indented("def " + function + "():", choice);
      choices.add(function);
    }
    emit(call("either", String.join(", ", choices)));
  }

  private void indented(String head, Rule body) {
    String outer = indent;
    emit(head);
    indent += "    ";
    write(body);
    indent = outer;
  }

  private void emit(String statement) {
    code.append(indent).append(statement).append('\n');
  }

  /** The slot keeps a variable apart from others of its name, and from Python's own words. */
  private String declare(int slot, String name) {
    String variable = name.replaceAll("\\W", "_") + "_" + slot;
    variables.put(slot, variable);
    return variable;
  }

  private String python(Expr expr) {
    if (expr instanceof Expr.Name name) {
      return String.valueOf(variables.get(name.slot()));
    }
    if (!(expr instanceof Expr.Binary binary)) {
      return Long.toString(expr.constant());
    }
    String form =
        switch (binary.operator()) {
          case PLUS -> "(%s + %s)";
          case MINUS -> "(%s - %s)";
          case TIMES -> "(%s * %s)";
          case DIVIDE -> "quotient(%s, %s)";
          case REMAINDER -> "remainder(%s, %s)";
          case POWER -> "power(%s, %s)";
          case MIN -> "min(%s, %s)";
          case MAX -> "max(%s, %s)";
          case LESS -> "(%s < %s)";
          case AT_MOST -> "(%s <= %s)";
          case EQUAL -> "(%s == %s)";
          case UNEQUAL -> "(%s != %s)";
          case AND -> "(%s and %s)";
          case OR -> "(%s or %s)";
        };
    return form.formatted(python(binary.left()), python(binary.right()));
  }

  private static String call(String function, String... arguments) {
    return function + "(" + String.join(", ", arguments) + ")";
  }

  private static String flag(String name, boolean set) {
    return set ? ", " + name + "=True" : "";
  }

  private static String quote(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                c < ' '
                    ? "\\x%02x".formatted(c)
                    : (c == '"' || c == '\\' ? "\\" : "") + Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
