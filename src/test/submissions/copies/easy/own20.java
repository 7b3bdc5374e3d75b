import java.util.Scanner;

class Main {
    /** Difference between the extremes of the data. */
    private static long range(long[] data) {
        long lowest = data[0];
        long highest = data[0];
        for (long value : data) {
            lowest = Math.min(lowest, value);
            highest = Math.max(highest, value);
        }
        return highest - lowest;
    }

    public static void main(String[] args) {
        try (Scanner scanner = new Scanner(System.in)) {
            int numberOfTests = scanner.nextInt();
            for (int test = 0; test < numberOfTests; test++) {
                int length = scanner.nextInt();
                long[] data = new long[length];
                for (int i = 0; i < length; i++) {
                    data[i] = scanner.nextLong();
                }
                System.out.println(range(data));
            }
        }
    }
}
