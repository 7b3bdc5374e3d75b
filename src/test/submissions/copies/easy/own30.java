import java.util.Scanner;

class Main {

    public static void main(String[] args) {
        // read number of tests
        Scanner myScanner = new Scanner(System.in);
        int t = myScanner.nextInt();

        for (int a = 0; a < t; a++) {
            int n = myScanner.nextInt();
            int[] array = new int[n];
            for (int b = 0; b < n; b++) {
                array[b] = myScanner.nextInt();
            }

            // find the largest
            int largest = array[0];
            for (int element : array) {
                if (element > largest) largest = element;
            }

            // find the smallest
            int smallest = array[0];
            for (int element : array) {
                if (element < smallest) smallest = element;
            }

            int result = largest - smallest;
            System.out.println(result);
        }
    }
}
