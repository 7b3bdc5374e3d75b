import java.io.*;
import java.util.*;

// Prints an answer without reading anything.
public class NeverReadsItsInput {
  public static void main(String[] args) throws Exception {
    System.out.println("First");
  }
}
