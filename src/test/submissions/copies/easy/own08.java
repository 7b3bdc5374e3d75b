import java.util.Scanner;

class Main {
    public static int findMax(int[] values) {
        int max = values[0];
        for (int i = 1; i < values.length; i++) {
            if (values[i] > max) {
                max = values[i];
            }
        }
        return max;
    }

    public static int findMin(int[] values) {
        int min = values[0];
        for (int i = 1; i < values.length; i++) {
            if (values[i] < min) {
                min = values[i];
            }
        }
        return min;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int t = input.nextInt();
        for (int test = 0; test < t; test++) {
            int[] values = new int[input.nextInt()];
            for (int i = 0; i < values.length; i++) {
                values[i] = input.nextInt();
            }
            System.out.println(findMax(values) - findMin(values));
        }
    }
}
