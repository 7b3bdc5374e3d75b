import java.util.*;
import java.util.concurrent.*;

public class ExecutorPerGame {
    public static void main(String[] args) throws InterruptedException, ExecutionException {
        Scanner scanner = new Scanner(System.in);
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        List<Future<String>> results = new ArrayList<>();
        int games = scanner.nextInt();
        for (int g = 0; g < games; g++) {
            int[] piles = new int[scanner.nextInt()];
            for (int i = 0; i < piles.length; i++) {
                piles[i] = scanner.nextInt();
            }
            results.add(pool.submit(() -> Arrays.stream(piles).reduce(0, (a, b) -> a ^ b) == 0 ? "Second" : "First"));
        }
        for (Future<String> result : results) {
            System.out.println(result.get());
        }
        pool.shutdown();
    }
}
