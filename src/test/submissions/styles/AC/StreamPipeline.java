import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class StreamPipeline {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    public static void main(String[] args) {
        List<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines()
                .map(String::strip)
                .filter(Predicate.not(String::isEmpty))
                .toList();
        System.out.println(IntStream.rangeClosed(1, Integer.parseInt(lines.get(0)))
                .mapToObj(i -> lines.get(2 * i))
                .map(l -> SPACES.splitAsStream(l).mapToLong(Long::parseLong).reduce(0, (a, b) -> a ^ b))
                .map(x -> x == 0 ? "Second" : "First")
                .collect(Collectors.joining(System.lineSeparator())));
    }
}
