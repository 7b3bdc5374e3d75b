import java.util.Scanner;

public class BinaryStringsByHand {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int g = scan.nextInt();
        for (int a = 0; a < g; a++) {
            int n = scan.nextInt();
            int ones[] = new int[32];
            for (int b = 0; b < n; b++) {
                String bin = String.format("%32s", Integer.toBinaryString(scan.nextInt())).replace(' ', '0');
                for (int c = 0; c < 32; c++) {
                    ones[c] += Character.getNumericValue(bin.charAt(c));
                }
            }
            boolean flag = false;
            for (int c = 0; c < 32; c++) {
                if (ones[c] % 2 == 1) flag = true;
            }
            if (flag == true) {
                System.out.println("First");
            } else {
                System.out.println("Second");
            }
        }
    }
}
