import java.io.*;
import java.util.*;

// Overflows the stack.
public class EndlessRecursion {
  static int depth(int n) {
    return depth(n + 1) + 1;
  }

  public static void main(String[] args) throws Exception {
    System.out.println(depth(0));
  }
}
