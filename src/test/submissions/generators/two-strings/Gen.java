import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random r = new Random(Long.parseLong(args[0]));
        for (int line = 0; line < 2; line++) {
            char[] s = new char[1 + r.nextInt(line == 0 ? 100 : 4)];
            for (int i = 0; i < s.length; i++) s[i] = "abc".charAt(r.nextInt(3));
            System.out.println(new String(s));
        }
    }
}
