import java.util.*;

public class Gen {
    static String nested(Random r, int depth) {
        String inside = "";
        while (depth > 0 && r.nextInt(5) < 3) inside += nested(r, depth - 1);
        return r.nextBoolean() ? "(" + inside + ")" : "[" + inside + "]";
    }

    public static void main(String[] args) {
        Random r = new Random(Long.parseLong(args[0]));
        StringBuilder s = new StringBuilder();
        for (int parts = 1 + r.nextInt(8); parts > 0; parts--) s.append(nested(r, 5));
        System.out.println(s);
    }
}
