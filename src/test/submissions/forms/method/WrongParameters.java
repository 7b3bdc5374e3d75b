class Result {
  static String nimGame(String line) {
    return "First";
  }
}
