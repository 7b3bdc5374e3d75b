class Sum {
