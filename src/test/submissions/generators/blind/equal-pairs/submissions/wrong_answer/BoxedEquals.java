// Compares neighbours in a sorted list of Integer with ==, which fails above 127.
import java.io.*;
import java.util.*;

public class BoxedEquals {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            br.readLine();
            List<Integer> list = new ArrayList<>();
            for (String s : br.readLine().trim().split(" ")) list.add(Integer.parseInt(s));
            Collections.sort(list);
            long ans = 0, run = 0;
            for (int i = 1; i < list.size(); i++) {
                run = list.get(i) == list.get(i - 1) ? run + 1 : 0;
                ans += run;
            }
            System.out.println(ans);
        }
    }
}
