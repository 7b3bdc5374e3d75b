import java.io.IOException;
import java.util.*;
import java.util.stream.*;

public class ParallelStreams {
    static String winner(long[] piles) {
        return LongStream.of(piles).reduce(0L, (a, b) -> a ^ b) != 0 ? "First" : "Second";
    }

    public static void main(String[] args) throws IOException {
        PrimitiveIterator.OfLong it = Arrays.stream(new String(System.in.readAllBytes()).trim().split("\\s+"))
                .mapToLong(Long::parseLong)
                .iterator();
        List<long[]> games = new ArrayList<>();
        for (long g = it.nextLong(); g > 0; g--) {
            games.add(LongStream.range(0, it.nextLong()).map(i -> it.nextLong()).toArray());
        }
        games.parallelStream()
                .map(ParallelStreams::winner)
                .forEachOrdered(System.out::println);
    }
}
