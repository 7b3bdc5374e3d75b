import java.io.*;
import java.util.*;

public class Solution {
  public static void main(String[] args) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    reader.readLine();
    while (!reader.readLine().isEmpty()) {
      int nimSum = 0;
      for (String size : reader.readLine().split(" ")) {
        nimSum ^= Integer.parseInt(size);
      }
      System.out.println(nimSum == 0 ? "Second" : "First");
    }
  }
}
