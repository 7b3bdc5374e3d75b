package grundy.problem.guess;

/** A field in reach, by the name that the description gives it. */
record Field(String name, FieldRole role) {}
