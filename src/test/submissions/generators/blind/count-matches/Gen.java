import java.util.Random;

public class Gen {
    static Random rnd;

    static String word(int len) {
        char[] c = new char[len];
        for (int i = 0; i < len; i++) c[i] = "ab".charAt(rnd.nextInt(2));
        return new String(c);
    }

    public static void main(String[] args) {
        rnd = new Random(Integer.parseInt(args[0]));
        int n = 1 + rnd.nextInt(100);
        int m = 1 + rnd.nextInt(Math.min(n, 8));
        System.out.println(word(n));
        System.out.println(word(m));
    }
}
