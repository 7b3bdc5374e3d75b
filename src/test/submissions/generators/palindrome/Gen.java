import java.util.*;

public class Gen {
    public static void main(String[] args) {
        int n = 1 + (int) (Math.random() * 80);
        StringBuilder s = new StringBuilder();
        for (int i = 0; i < n; i++) s.append((char) ('a' + (int) (Math.random() * 4)));
        System.out.println(s);
    }
}
