import java.util.concurrent.ThreadLocalRandom;

public class Gen {
    public static void main(String[] args) {
        ThreadLocalRandom r = ThreadLocalRandom.current();
        int h = r.nextInt(1, 21), w = r.nextInt(1, 21);
        double p = r.nextDouble(0.1, 0.5);
        System.out.println(h + " " + w);
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) System.out.print(r.nextDouble() < p ? '#' : '.');
            System.out.println();
        }
    }
}
