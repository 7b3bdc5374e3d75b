import java.util.Scanner;

class Main {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        int t = sc.nextInt();
        while (t-- > 0) {
            System.out.println(solve());
        }
    }

    static int solve() {
        int n = sc.nextInt();
        int[] v = new int[n];
        int minPos = 0, maxPos = 0;
        for (int i = 0; i < n; i++) {
            v[i] = sc.nextInt();
            if (v[i] < v[minPos]) minPos = i;
            if (v[i] > v[maxPos]) maxPos = i;
        }
        return v[maxPos] - v[minPos];
    }
}
