import java.io.*;
import java.nio.file.*;
import java.util.*;

public class PathFromArguments {
    static BufferedReader open(String[] args) throws IOException {
        Path sample = Paths.get(args.length > 0 ? args[0] : "sample.txt");
        if (Files.isReadable(sample)) {
            return Files.newBufferedReader(sample);
        }
        return new BufferedReader(new InputStreamReader(System.in));
    }

    public static void main(String[] args) throws IOException {
        try (BufferedReader reader = open(args)) {
            int games = Integer.parseInt(reader.readLine().strip());
            while (games-- > 0) {
                reader.readLine(); // don't need n
                int x = 0;
                for (String s : reader.readLine().strip().split(" +")) x ^= Integer.valueOf(s);
                System.out.println(x == 0 ? "Second" : "First");
            }
        }
    }
}
