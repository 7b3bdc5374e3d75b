import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(Integer.parseInt(args[0]));
        int h = 1 + r.nextInt(12), w = 1 + r.nextInt(12);
        System.out.println(h + " " + w);
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) System.out.print(r.nextDouble() < 0.4 ? '#' : '.');
            System.out.println();
        }
    }
}
