import java.util.*;

/** How often the pattern occurs in the text. */
public class Brute {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String text = in.next(), pattern = in.next();
        int count = 0;
        for (int i = 0; i < text.length(); i++) if (text.startsWith(pattern, i)) count++;
        System.out.println(count);
    }
}
