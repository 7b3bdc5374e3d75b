package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The judge's end of the control socket. It takes one connection, and then has no name. */
final class ControlSocket implements AutoCloseable {
  private final Path path;
  private final Selector selector = Selector.open();
  private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
  private final ByteBuffer received = ByteBuffer.allocate(Protocol.MAX_MESSAGE_BYTES);
  private @Nullable SocketChannel child;
  private boolean ended;

  ControlSocket(Path path) throws IOException {
    this.path = path;
    try {
      server.bind(UnixDomainSocketAddress.of(path));
      server.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
    } catch (IOException e) {
      close();
      throw e;
    }
    Workspace.exposeForWriting(path);
  }

  /** The next message, or an empty list if none came in time. */
  List<String> receive(long millis) throws IOException, InterruptedException {
    if (ended) {
      // The JVM is on its way out, and its status is due at any moment.
      Thread.sleep(1);
      return List.of();
    }
    List<String> message = decode();
    if (message.isEmpty()) {
      selector.select(millis);
      selector.selectedKeys().clear();
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      read();
      message = decode();
    }
    return message;
  }

  void send(List<String> message) throws IOException {
    ByteBuffer bytes = Protocol.encode(message);
    if (child == null || child.write(bytes) < bytes.limit()) {
      throw new IOException("the JVM does not listen");
    }
  }

  private void read() throws IOException {
    if (child == null) {
      SocketChannel accepted = server.accept();
      if (accepted == null) {
        return;
      }
      child = accepted;
      accepted.configureBlocking(false).register(selector, SelectionKey.OP_READ);
      server.close();
      Files.deleteIfExists(path);
    }
    try {
      ended = child.read(received) < 0;
    } catch (IOException reset) {
      ended = true;
    }
  }

  /**
   * Only a program that broke into the socket sends nonsense. That is dropped, and reading goes on
   * so that the child is never held up by a full socket.
   */
  private List<String> decode() {
    try {
      return Protocol.decode(received);
    } catch (IllegalArgumentException nonsense) {
      received.clear();
      return List.of();
    }
  }

  @Override
  public void close() throws IOException {
    selector.close();
    server.close();
    if (child != null) {
      child.close();
    }
  }
}
