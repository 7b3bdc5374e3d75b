import java.util.*;

/** The number of rooms in a map. */
public class Brute {
    static char[][] g;

    static boolean fill(int i, int j) {
        if (i < 0 || j < 0 || i >= g.length || j >= g[i].length || g[i][j] == '#') return false;
        g[i][j] = '#';
        fill(i + 1, j); fill(i, j + 1); fill(i, j - 1); fill(i - 1, j);
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        g = new char[in.nextInt()][];
        in.nextInt();
        for (int i = 0; i < g.length; i++) g[i] = in.next().toCharArray();
        int rooms = 0;
        for (int i = 0; i < g.length; i++) for (int j = 0; j < g[i].length; j++) if (fill(i, j)) rooms++;
        System.out.println(rooms);
    }
}
