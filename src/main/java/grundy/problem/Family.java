package grundy.problem;

/** A kind of generated input, named for what it tests. */
public record Family(String name, String purpose) {}
