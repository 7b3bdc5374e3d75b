import java.io.*;
import java.util.*;

// Uses no CPU time, and never ends.
public class Sleeps {
  public static void main(String[] args) throws Exception {
    Thread.sleep(60_000);
  }
}
