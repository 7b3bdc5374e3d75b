// To do.
