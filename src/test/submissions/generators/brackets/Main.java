import java.util.*;

/** Its stack is too small, so it crashes. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[] stack = new char[4];
        int depth = 0, best = 0;
        for (char c : in.next().toCharArray()) {
            if (c == '(' || c == '[') stack[depth++] = c;
            else depth--;
            best = Math.max(best, depth);
        }
        System.out.println(best);
    }
}
