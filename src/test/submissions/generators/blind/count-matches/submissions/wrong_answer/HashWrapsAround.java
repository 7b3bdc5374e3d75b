// The hash is taken modulo 2^64, where Thue-Morse words collide.
import java.io.*;
import java.util.*;

public class HashWrapsAround {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        char[] s = br.readLine().toCharArray(), p = br.readLine().toCharArray();
        long want = 0, power = 1;
        for (char c : p) {
            want = want * 131 + c;
            power *= 131;
        }
        long h = 0;
        int res = 0;
        for (int i = 0; i < s.length; i++) {
            h = h * 131 + s[i];
            if (i >= p.length) h -= power * s[i - p.length];
            if (i >= p.length - 1 && h == want) res++;
        }
        System.out.println(res);
    }
}
