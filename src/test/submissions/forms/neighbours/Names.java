interface Names {
  String WIN = "First";
  String LOSS = "Second";
}
