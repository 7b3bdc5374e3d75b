import java.util.*;
import java.io.*;

public class Main {
    public static void main(String[] args) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        try {
            System.out.println(compute(input.readLine()));
        } catch (Exception problem) {
            System.out.println("ERROR");
        }
    }

    static long compute(String text) throws Exception {
        boolean wantValue = true;
        for (int k = 0; k < text.length(); k++) {
            char cur = text.charAt(k);
            if (cur == ' ') continue;
            if (wantValue) {
                if (cur == '(') {
                    signs.push(cur);
                } else if (cur == '-') {
                    signs.push('~');
                } else if (Character.isDigit(cur)) {
                    long whole = cur - '0';
                    while (k + 1 < text.length() && Character.isDigit(text.charAt(k + 1))) {
                        whole = whole * 10 + (text.charAt(++k) - '0');
                    }
                    values.push(whole);
                    wantValue = false;
                } else {
                    throw new Exception();
                }
            } else if (cur == ')') {
                while (signs.peek() != '(') collapse();
                signs.pop();
            } else if ("+-*/".indexOf(cur) >= 0) {
                while (!signs.isEmpty() && level(signs.peek()) >= level(cur)) collapse();
                signs.push(cur);
                wantValue = true;
            } else {
                throw new Exception();
            }
        }
        if (wantValue) throw new Exception();
        while (!signs.isEmpty()) collapse();
        return values.pop();
    }

    static Stack<Character> signs = new Stack<>();

    static int level(char sign) {
        if (sign == '~') return 3;
        if (sign == '*' || sign == '/') return 2;
        if (sign == '+' || sign == '-') return 1;
        return 0;
    }

    static Stack<Long> values = new Stack<>();

    static void collapse() throws Exception {
        char sign = signs.pop();
        long right = values.pop();
        if (sign == '~') {
            values.push(-right);
            return;
        }
        long left = values.pop();
        switch (sign) {
            case '+': values.push(left + right); break;
            case '-': values.push(left - right); break;
            case '*': values.push(left * right); break;
            case '/': values.push(left / right); break;
            default: throw new Exception();
        }
    }
}
