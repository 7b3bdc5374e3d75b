import java.io.*;

public class Main {
    static char[] buf;
    static int p;
    static boolean bad;

    static void skip() {
        while (buf[p] == ' ' || buf[p] == '\t') p++;
    }

    static long number() {
        if (buf[p] < '0' || buf[p] > '9') bad = true;
        long x = 0;
        while (buf[p] >= '0' && buf[p] <= '9') {
            x = x * 10 + buf[p] - '0';
            p++;
        }
        return x;
    }

    static long unit() {
        skip();
        long x;
        if (buf[p] == '(') {
            p++;
            x = sum();
            if (buf[p] == ')') p++;
            else bad = true;
        } else if (buf[p] == '-') {
            p++;
            x = -unit();
        } else {
            x = number();
        }
        skip();
        return x;
    }

    static long product() {
        long x = unit();
        while (!bad && (buf[p] == '*' || buf[p] == '/')) {
            boolean times = buf[p++] == '*';
            long y = unit();
            if (times) x *= y;
            else if (y == 0) bad = true;
            else x /= y;
        }
        return x;
    }

    static long sum() {
        long x = product();
        while (!bad && (buf[p] == '+' || buf[p] == '-')) {
            int sign = buf[p++] == '+' ? 1 : -1;
            x += sign * product();
        }
        return x;
    }

    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        if (line == null) line = "";
        buf = (line + "$").toCharArray();
        long res = sum();
        if (bad || p != line.length()) System.out.println("ERROR");
        else System.out.println(res);
    }
}
