import java.util.*;

/** Cannot start a film as another ends. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] films = new int[in.nextInt()][];
        for (int i = 0; i < films.length; i++) films[i] = new int[] {in.nextInt(), in.nextInt()};
        Arrays.sort(films, (a, b) -> a[1] - b[1]);
        int seen = 0, free = -1;
        for (int[] film : films) if (film[0] > free) { seen++; free = film[1]; }
        System.out.println(seen);
    }
}
