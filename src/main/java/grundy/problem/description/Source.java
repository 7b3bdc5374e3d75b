package grundy.problem.description;

/** A piece of a description, and where it starts, counting from 1. */
public record Source(int line, int column, String text) {
  DescriptionException mistake(String cure) {
    return new DescriptionException(line, column, cure);
  }
}
