// Stack of letters. Bug: crashes when c arrives and the stack holds only b.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        char[] s = new Scanner(System.in).next().toCharArray();
        char[] st = new char[s.length];
        int top = 0;
        for (char c : s) {
            if (c == 'c' && top > 0 && st[top - 1] == 'b' && st[top - 2] == 'a') top -= 2;
            else st[top++] = c;
        }
        System.out.println(top);
    }
}
