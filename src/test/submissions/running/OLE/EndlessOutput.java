import java.io.*;
import java.util.*;

// Prints for ever.
public class EndlessOutput {
  public static void main(String[] args) throws Exception {
    String line = "First ".repeat(100);
    while (true) System.out.println(line);
  }
}
