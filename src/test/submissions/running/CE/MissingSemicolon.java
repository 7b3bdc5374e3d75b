import java.io.*;
import java.util.*;

// Does not compile.
public class MissingSemicolon {
  public static void main(String[] args) throws Exception {
    int sum = 0
  }
}
