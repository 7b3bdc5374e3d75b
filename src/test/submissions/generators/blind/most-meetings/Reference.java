// Always take the meeting that ends first among those that still fit.
import java.io.*;
import java.util.*;

public class Reference {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[][] meetings = new int[n][2];
        for (int[] meeting : meetings) {
            meeting[0] = nextInt();
            meeting[1] = nextInt();
        }
        Arrays.sort(meetings, Comparator.comparingInt(meeting -> meeting[1]));
        int taken = 0, freeFrom = 0;
        for (int[] meeting : meetings) {
            if (meeting[0] >= freeFrom) {
                taken++;
                freeFrom = meeting[1];
            }
        }
        System.out.println(taken);
    }
}
