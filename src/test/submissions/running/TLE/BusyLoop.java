import java.io.*;
import java.util.*;

// Never ends.
public class BusyLoop {
  public static void main(String[] args) throws Exception {
    while (true) {}
  }
}
