import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random rnd = new Random(Long.parseLong(args[0]));
        int n = 2 + rnd.nextInt(59);
        List<Integer> id = new ArrayList<>();
        for (int i = 1; i <= n; i++) id.add(i);
        Collections.shuffle(id, rnd);
        List<int[]> edges = new ArrayList<>();
        for (int i = 1; i < n; i++) edges.add(new int[] {id.get(rnd.nextInt(i)), id.get(i)});
        Collections.shuffle(edges, rnd);
        System.out.println(n);
        for (int[] e : edges) {
            if (rnd.nextBoolean()) System.out.println(e[0] + " " + e[1]);
            else System.out.println(e[1] + " " + e[0]);
        }
    }
}
