package grundy.problem;

import grundy.io.Bytes;

/** An input and the output that it should get. */
public record CaseData(Bytes input, Bytes answer) {}
