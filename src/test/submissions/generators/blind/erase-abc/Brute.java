// Erase the substring "abc" while it occurs. Print the final length.
// Input: one non-empty string of the letters a, b, c.
import java.util.*;

public class Brute {
    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        while (s.contains("abc")) s = s.replaceFirst("abc", "");
        System.out.println(s.length());
    }
}
