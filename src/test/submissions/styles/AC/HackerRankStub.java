import java.io.*;
import java.math.*;
import java.security.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import static java.util.stream.Collectors.toList;

class Result {
    /* Complete the 'nimGame' function below. */
    public static String nimGame(List<Integer> pile) {
        int x = 0;
        for (Integer p : pile) x ^= p;
        return x == 0 ? "Second" : "First";
    }
}

public class HackerRankStub {
    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        String path = System.getenv("OUTPUT_PATH");
        BufferedWriter bufferedWriter = new BufferedWriter(path != null ? new FileWriter(path) : new OutputStreamWriter(System.out));
        int g = Integer.parseInt(bufferedReader.readLine().trim());
        IntStream.range(0, g).forEach(gItr -> {
            try {
                int n = Integer.parseInt(bufferedReader.readLine().trim());
                List<Integer> pile = Stream.of(bufferedReader.readLine().replaceAll("\\s+$", "").split(" "))
                    .map(Integer::parseInt).collect(toList());
                bufferedWriter.write(Result.nimGame(pile));
                bufferedWriter.newLine();
            } catch (IOException ex) {
                throw new RuntimeException(ex);
            }
        });
        bufferedReader.close();
        bufferedWriter.close();
    }
}
