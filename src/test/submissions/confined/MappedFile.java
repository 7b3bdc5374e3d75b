import java.io.*;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.*;

// Maps one small file many times over, privately, and writes to every page.
public class MappedFile {
  public static void main(String[] args) throws Exception {
    List<MappedByteBuffer> maps = new ArrayList<>();
    try (RandomAccessFile file = new RandomAccessFile("mapped", "rw")) {
      file.setLength(16 << 20);
      for (int i = 0; i < 28; i++) {
        maps.add(file.getChannel().map(FileChannel.MapMode.PRIVATE, 0, 16 << 20));
        for (int at = 0; at < 16 << 20; at += 4096) maps.get(i).put(at, (byte) 1);
      }
    }
  }
}
