import java.io.*;
import java.util.*;

// Starts up to 300 shells that wait for it, and prints how many it got.
public class Processes {
  public static void main(String[] args) throws Exception {
    List<Process> shells = new ArrayList<>();
    try {
      while (shells.size() < 300) shells.add(new ProcessBuilder("/bin/sh", "-c", "read x").start());
    } catch (IOException refused) {
    }
    Thread.sleep(300);
    System.out.println(shells.size());
  }
}
