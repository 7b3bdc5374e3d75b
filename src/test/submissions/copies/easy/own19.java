import java.util.Scanner;

// Lab 2, range of a list
class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int t, n, temp;
        t = input.nextInt();
        for (int x = 0; x < t; x++) {
            n = input.nextInt();
            int[] list = new int[n];
            for (int i = 0; i < n; i++) {
                list[i] = input.nextInt();
            }
            for (int i = 0; i < n - 1; i++) {
                for (int j = 0; j < n - i - 1; j++) {
                    if (list[j] > list[j + 1]) {
                        temp = list[j];
                        list[j] = list[j + 1];
                        list[j + 1] = temp;
                    }
                }
            }
            System.out.println(list[n - 1] - list[0]);
        }
    }
}
