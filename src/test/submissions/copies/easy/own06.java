import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int tests = scanner.nextInt();
        for (int i = 0; i < tests; i++) {
            int size = scanner.nextInt();
            ArrayList<Integer> numbers = new ArrayList<>();
            for (int j = 0; j < size; j++) {
                numbers.add(scanner.nextInt());
            }
            int difference = Collections.max(numbers) - Collections.min(numbers);
            System.out.println(difference);
        }
    }
}
