class Broken { int one() { return "é"; } }
