import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        int[] answers = new int[t];
        for (int i = 0; i < t; i++) {
            int n = sc.nextInt();
            int high = 0;
            int low = 0;
            for (int j = 0; j < n; j++) {
                int a = sc.nextInt();
                if (j == 0 || a > high) high = a;
                if (j == 0 || a < low) low = a;
            }
            answers[i] = high - low;
        }
        // print everything at the end
        for (int i = 0; i < t; i++) {
            System.out.println(answers[i]);
        }
    }
}
