import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(bf.readLine().trim());
        for (int c = 0; c < cases; c++) {
            int n = Integer.parseInt(bf.readLine().trim());
            String[] parts = bf.readLine().trim().split("\\s+");
            int[] nums = new int[n];
            for (int i = 0; i < n; i++) {
                nums[i] = Integer.parseInt(parts[i]);
            }
            Arrays.sort(nums);
            System.out.println(nums[n - 1] - nums[0]);
        }
    }
}
