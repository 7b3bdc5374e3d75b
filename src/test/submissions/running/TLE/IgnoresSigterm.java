import java.io.*;
import java.util.*;

// Has a shutdown hook that never ends, so SIGTERM cannot stop it.
public class IgnoresSigterm {
  public static void main(String[] args) throws Exception {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      while (true) {}
    }));
    while (true) {}
  }
}
