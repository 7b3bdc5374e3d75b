// The comparator never returns 0, so the sort can throw when many ends are equal.
import java.io.*;
import java.util.*;

public class ComparatorNeverZero {
    static class Meeting implements Comparable<Meeting> {
        int start, end;

        public int compareTo(Meeting o) {
            return end > o.end ? 1 : -1;
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        Meeting[] all = new Meeting[sc.nextInt()];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Meeting();
            all[i].start = sc.nextInt();
            all[i].end = sc.nextInt();
        }
        Arrays.sort(all);
        Meeting last = all[0];
        int ans = 1;
        for (Meeting m : all) {
            if (m.start >= last.end) {
                last = m;
                ans++;
            }
        }
        System.out.println(ans);
    }
}
