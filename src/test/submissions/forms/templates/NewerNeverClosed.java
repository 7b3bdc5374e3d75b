import static java.util.stream.Collectors.toList;

import java.util.stream.*;
import java.io.*;
import java.util.*;

class Result {
  public static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }
}

public class Solution {
  public static void main(String[] args) throws Exception {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    BufferedWriter writer = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    IntStream.range(0, Integer.parseInt(reader.readLine().trim())).forEach(game -> {
      try {
        reader.readLine();
        writer.write(Result.nimGame(Stream.of(reader.readLine().split(" ")).map(Integer::parseInt).collect(toList())));
        writer.newLine();
      } catch (IOException e) {
        throw new RuntimeException(e);
      }
    });
    reader.close();
  }
}
