import java.io.*;
import java.util.*;

// Writes a file of 40 MiB.
public class BigFile {
  public static void main(String[] args) throws Exception {
    try (OutputStream out = new FileOutputStream("big")) {
      for (int i = 0; i < 40; i++) out.write(new byte[1 << 20]);
    }
  }
}
