import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        FastReader f = new FastReader();
        int t = f.nextInt();
        for (int z = 0; z < t; z++) {
            int[] nums = new int[f.nextInt()];
            for (int i = 0; i < nums.length; i++)
                nums[i] = f.nextInt();
            int max = Arrays.stream(nums).max().getAsInt();
            int min = Arrays.stream(nums).min().getAsInt();
            System.out.println(max - min);
        }
    }

    static class FastReader {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer("");

        String next() throws IOException {
            while (!st.hasMoreTokens())
                st = new StringTokenizer(br.readLine());
            return st.nextToken();
        }

        int nextInt() throws IOException {
            return Integer.parseInt(next());
        }
    }
}
