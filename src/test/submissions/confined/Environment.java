import java.io.*;
import java.util.*;

// Prints what it finds around itself.
public class Environment {
  public static void main(String[] args) throws Exception {
    System.out.println(new TreeSet<>(System.getenv().keySet()));
    System.out.println(Locale.getDefault() + " " + java.nio.charset.Charset.defaultCharset() + " \u00e9");
  }
}
