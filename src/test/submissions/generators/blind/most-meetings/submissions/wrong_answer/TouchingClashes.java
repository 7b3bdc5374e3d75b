// Treats a meeting that starts as another ends as a clash.
import java.io.*;
import java.util.*;

public class TouchingClashes {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        while (n-- > 0) pq.add(new int[] {sc.nextInt(), sc.nextInt()});
        int end = -1, count = 0;
        while (!pq.isEmpty()) {
            int[] m = pq.poll();
            if (m[0] <= end) continue;
            end = m[1];
            count++;
        }
        System.out.println(count);
    }
}
