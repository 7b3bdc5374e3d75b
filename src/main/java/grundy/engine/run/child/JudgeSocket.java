package grundy.engine.run.child;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The child's end of the control socket. It blocks only between programs: a blocking channel closes
 * when a program interrupts the thread that uses it, and a thread blocked in it delays the JVM's
 * exit by 300 ms.
 */
final class JudgeSocket {
  private static final int ORPHANED = 99;

  private final SocketChannel channel;
  private final ByteBuffer received = ByteBuffer.allocate(Protocol.KEPT_ERROR_BYTES);
  private final Set<String> heard = new HashSet<>();

  JudgeSocket(String socket) throws IOException {
    channel = SocketChannel.open(UnixDomainSocketAddress.of(socket));
  }

  synchronized List<String> awaitCommand() throws IOException {
    channel.configureBlocking(true);
    List<String> command = Protocol.decode(received);
    while (command.isEmpty()) {
      receive();
      command = Protocol.decode(received);
    }
    channel.configureBlocking(false);
    return command;
  }

  synchronized void send(List<String> message) {
    ByteBuffer bytes = Protocol.encode(message);
    try {
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
    } catch (IOException e) {
      Runtime.getRuntime().halt(ORPHANED);
    }
  }

  /** Halts the JVM if the judge is gone, and says whether it has sent this message. */
  synchronized boolean listenFor(String kind) {
    receive();
    heard.addAll(Protocol.decode(received));
    return heard.remove(kind);
  }

  /** Whether {@link #awaitCommand} has something to read. */
  synchronized boolean isCommandComing() {
    receive();
    return received.position() > 0;
  }

  /** Takes in what has come, or halts the JVM if the judge is gone. */
  synchronized void receive() {
    try {
      if (channel.read(received) < 0) {
        Runtime.getRuntime().halt(ORPHANED);
      }
    } catch (IOException e) {
      Runtime.getRuntime().halt(ORPHANED);
    }
  }
}
