// Searches on from the end of each match, so overlapping matches are lost.
import java.io.*;
import java.util.*;

public class SkipsOverlaps {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        String text = sc.next(), word = sc.next();
        int found = 0;
        int at = text.indexOf(word);
        while (at != -1) {
            found++;
            at = text.indexOf(word, at + word.length());
        }
        System.out.println(found);
    }
}
