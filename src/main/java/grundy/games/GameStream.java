package grundy.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.problem.Game;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.Supplier;

/** An input that makes its games as it is read, and so holds only a few at a time. */
final class GameStream extends InputStream {
  private static final int CHUNK = 8192;

  private final Supplier<? extends Game> games;
  private int gamesLeft;
  private ByteArrayInputStream chunk;

  GameStream(int count, Supplier<? extends Game> games) {
    this.games = games;
    this.gamesLeft = count;
    this.chunk = new ByteArrayInputStream((count + "\n").getBytes(UTF_8));
  }

  @Override
  public int read() {
    refill();
    return chunk.read();
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    refill();
    return length == 0 ? 0 : chunk.read(into, offset, length);
  }

  private void refill() {
    if (chunk.available() == 0 && gamesLeft > 0) {
      StringBuilder text = new StringBuilder();
      for (; gamesLeft > 0 && text.length() < CHUNK; gamesLeft--) {
        text.append(games.get().text());
      }
      chunk = new ByteArrayInputStream(text.toString().getBytes(UTF_8));
    }
  }
}
