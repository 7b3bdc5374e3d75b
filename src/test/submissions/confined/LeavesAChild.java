import java.io.*;
import java.util.*;

// Leaves a shell behind whose command line holds the word in its input.
public class LeavesAChild {
  public static void main(String[] args) throws Exception {
    String word = new Scanner(System.in).next();
    String count = "i=0; while [ $i -lt 30000000 ]; do i=$((i+1)); done";
    new ProcessBuilder("/bin/sh", "-c", "(" + count + ") & echo " + word).start().waitFor();
  }
}
