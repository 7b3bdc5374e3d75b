import org.junit.Test;

public class RulesTest {
  @Test
  public void emptyPilesLose() {}
}
