import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.Scanner;
import java.util.StringJoiner;

public class JavaTimeStopwatch {
    public static void main(String[] args) {
        Instant begin = Instant.now();
        System.err.println("Started " + LocalDateTime.now().format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss")));
        Scanner input = new Scanner(System.in);
        StringJoiner answers = new StringJoiner("\n");
        int games = input.nextInt();
        for (int i = 0; i < games; i++) {
            int count = input.nextInt();
            int sum = 0;
            for (int j = 0; j < count; j++) {
                sum ^= input.nextInt();
            }
            answers.add(sum == 0 ? "Second" : "First");
        }
        System.out.println(answers);
        System.err.printf("Took %d ms%n", Duration.between(begin, Instant.now()).toMillis());
    }
}
