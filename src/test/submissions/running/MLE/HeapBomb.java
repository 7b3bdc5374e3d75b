import java.io.*;
import java.util.*;

// Fills the heap.
public class HeapBomb {
  public static void main(String[] args) throws Exception {
    List<long[]> kept = new ArrayList<>();
    while (true) kept.add(new long[1 << 17]);
  }
}
