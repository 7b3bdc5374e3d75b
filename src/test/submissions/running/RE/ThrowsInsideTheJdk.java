import java.io.*;
import java.util.*;

// The exception comes from the JDK's code; the line to blame is the call.
public class ThrowsInsideTheJdk {
  public static void main(String[] args) throws Exception {
    Integer.parseInt("three");
  }
}
