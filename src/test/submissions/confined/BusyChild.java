import java.io.*;
import java.util.*;

// Waits for a shell that counts for some tens of seconds.
public class BusyChild {
  public static void main(String[] args) throws Exception {
    new ProcessBuilder("/bin/sh", "-c", "i=0; while [ $i -lt 30000000 ]; do i=$((i+1)); done")
        .start()
        .waitFor();
  }
}
