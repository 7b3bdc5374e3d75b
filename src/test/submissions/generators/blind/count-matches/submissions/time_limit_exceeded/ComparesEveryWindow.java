// Compares letter by letter at every start, which is quadratic on repetitive words.
import java.io.*;
import java.util.*;

public class ComparesEveryWindow {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        String s = sc.nextLine(), p = sc.nextLine();
        int total = 0;
        for (int i = 0; i + p.length() <= s.length(); i++) {
            int j = 0;
            while (j < p.length() && s.charAt(i + j) == p.charAt(j)) j++;
            if (j == p.length()) total++;
        }
        System.out.println(total);
    }
}
