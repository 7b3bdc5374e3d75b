package grundy.view.svg;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.problem.Family;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.problem.explanation.Picture;
import grundy.testing.Slow;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DrawingTest {
  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyPositionIsSmallLegibleAndWithoutStyles(CatalogProblem problem) throws Exception {
    Games games = problem.games();
    for (int i = 0; i < games.families().size(); i++) {
      Family family = games.families().get(i);
      for (Size size : List.of(Size.TINY, i % 3 == 0 ? Size.MAX : Size.SMALL)) {
        Game game = games.gameAt(games.generate(family.name(), size, 1, 0), 0);
        Picture picture = problem.judged().explainer().orElseThrow().explain(game).picture();
        Drawing drawing = Drawing.of(picture);

        assertThat(drawing.svg()).hasSizeLessThan(80_000).doesNotContain("style", "NaN");
        String[] box = parse(drawing).getAttribute("viewBox").split(" ", -1);
        assertThat(Double.valueOf(box[2])).as(game.text()).isBetween(10.0, 460.0);
        assertThat(Double.valueOf(box[3])).as(game.text()).isBetween(10.0, 460.0);
        assertThat(drawing.svg().matches(".*class=\"[^\"]*(moved|arrow|slice).*"))
            .as(game.text())
            .isEqualTo(!picture.move().isEmpty());
      }
    }
  }

  @Test
  void pilesOutlineTheStonesThatAreTaken() throws Exception {
    Drawing drawing = draw("nim-game", "3 4 5");

    assertThat(shapes(drawing, "taken")).hasSize(2);
    assertThat(shapes(drawing, "piece")).hasSize(10);
    assertThat(texts(drawing)).containsExactly("3", "→ 1", "4", "5");
  }

  @Test
  void aLongRowKeepsTheMoveAndSaysWhatItLeavesOut() throws Exception {
    Drawing drawing = draw("misere-nim", "70 ".repeat(98) + "1 1000000000");

    assertThat(texts(drawing)).contains("1000000000 → 1", "…");
    assertThat(drawing.caption()).endsWith("7 of the 100 piles are shown.");
    assertThat(draw("tower-breakers", "999999 6").caption()).contains("of the 999,999 towers");
  }

  @Test
  void towersShowWhatTheMoveMakes() throws Exception {
    assertThat(texts(draw("tower-breakers-revisited", "12 7"))).containsExactly("12", "→ 3", "7");
    assertThat(shapes(draw("tower-breakers-again", "5"), "break")).hasSize(4);
    assertThat(texts(draw("tower-breakers-final-battle", "7")))
        .containsExactly("7", "5", "1 coin", "2", "4 coins");
  }

  @Test
  void longNumbersOfASplitGetALineEach() throws Exception {
    Drawing drawing = draw("tower-breakers-final-battle", "1000000000000000000");

    assertThat(shapes(drawing, "moved")).hasSize(3);
    assertThat(shapes(drawing, "moved"))
        .map(text -> text.getAttribute("y"))
        .doesNotHaveDuplicates();
  }

  @Test
  void theStripMarksWhereTheCoinLands() throws Exception {
    Drawing drawing = draw("nimble-game", "0 1 0 1");

    assertThat(middle(only(drawing, "chosen"))).isEqualTo(middle(shapes(drawing, "tile").get(2)));
    assertThat(middle(only(drawing, "target"))).isEqualTo(at(shapes(drawing, "soft").get(1), "x"));
  }

  @Test
  void theChessboardHasXAcross() throws Exception {
    Drawing drawing = draw("a-chessboard-game", "5 3");
    double cell = at(only(drawing, "target"), "width");

    assertThat(at(only(drawing, "chosen"), "cx")).isEqualTo(5 * cell);
    assertThat(at(only(drawing, "chosen"), "cy")).isEqualTo(3 * cell);
    assertThat(middle(only(drawing, "target"))).isEqualTo(6 * cell);
  }

  @Test
  void theDigitBoardIsCutAcrossOrDown() throws Exception {
    List<Long> digits = List.of(4L, 1L, 2L, 2L, 3L, 5L, 7L, 2L, 2L);
    Drawing across =
        Drawing.of(
            new Picture(Picture.Kind.DIGITS, digits, List.of(1L, 1L, 1L, 3L, 2L, 1L, 3L, 3L)));
    Drawing down =
        Drawing.of(
            new Picture(Picture.Kind.DIGITS, digits, List.of(1L, 1L, 3L, 1L, 1L, 2L, 3L, 3L)));

    assertThat(shapes(across, "shade")).hasSize(2);
    assertThat(only(across, "slice").getAttribute("d")).isEqualTo("M-10 32L106 32");
    assertThat(only(down, "slice").getAttribute("d")).isEqualTo("M32 -10L32 106");
  }

  @Test
  void theTreeOutlinesWhatFalls() throws Exception {
    Drawing drawing = draw("deforestation", "2 1 2 3 4 2");

    assertThat(shapes(drawing, "vertex")).hasSize(1);
    assertThat(shapes(drawing, "taken")).hasSize(3);
  }

  @Test
  void cardsMarkTheOneToPick() throws Exception {
    assertThat(only(draw("fun-game", "1 7 1 9"), "moved").getTextContent()).isEqualTo("7");
    assertThat(only(draw("powers-game", "6"), "moved").getTextContent()).isEqualTo("+");
    assertThat(draw("powers-game", "8").caption()).endsWith("No move wins.");
  }

  private static Drawing draw(String id, String numbers) {
    CatalogProblem problem = Catalog.named(id);
    Game game = problem.typedGame(List.of(numbers.split(" ", -1)));
    return Drawing.of(problem.judged().explainer().orElseThrow().explain(game).picture());
  }

  private static Element parse(Drawing drawing) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(drawing.svg())))
        .getDocumentElement();
  }

  private static List<Element> elements(Drawing drawing, String tag) throws Exception {
    NodeList nodes = parse(drawing).getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static List<Element> shapes(Drawing drawing, String style) throws Exception {
    List<Element> shapes = new ArrayList<>(elements(drawing, "*"));
    shapes.removeIf(shape -> !List.of(shape.getAttribute("class").split(" ", -1)).contains(style));
    return shapes;
  }

  private static Element only(Drawing drawing, String style) throws Exception {
    List<Element> shapes = shapes(drawing, style);
    assertThat(shapes).hasSize(1);
    return shapes.get(0);
  }

  private static List<String> texts(Drawing drawing) throws Exception {
    return elements(drawing, "text").stream().map(Element::getTextContent).toList();
  }

  private static double at(Element shape, String attribute) {
    return Double.parseDouble(shape.getAttribute(attribute));
  }

  private static double middle(Element box) {
    return at(box, "x") + at(box, "width") / 2;
  }
}
