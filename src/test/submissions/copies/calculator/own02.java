import java.io.*;
import java.util.*;

public class Main {
    static Stack<Long> nums = new Stack<>();
    static Stack<Character> ops = new Stack<>();

    static int priority(char op) {
        if (op == '~') return 3;
        if (op == '*' || op == '/') return 2;
        if (op == '+' || op == '-') return 1;
        return 0;
    }

    static void apply() throws Exception {
        char op = ops.pop();
        long b = nums.pop();
        if (op == '~') {
            nums.push(-b);
            return;
        }
        long a = nums.pop();
        switch (op) {
            case '+': nums.push(a + b); break;
            case '-': nums.push(a - b); break;
            case '*': nums.push(a * b); break;
            case '/': nums.push(a / b); break;
            default: throw new Exception();
        }
    }

    static long evaluate(String line) throws Exception {
        boolean needNumber = true;
        for (int i = 0; i < line.length(); i++) {
            char ch = line.charAt(i);
            if (ch == ' ') continue;
            if (needNumber) {
                if (ch == '(') {
                    ops.push(ch);
                } else if (ch == '-') {
                    ops.push('~');
                } else if (Character.isDigit(ch)) {
                    long num = ch - '0';
                    while (i + 1 < line.length() && Character.isDigit(line.charAt(i + 1))) {
                        num = num * 10 + (line.charAt(++i) - '0');
                    }
                    nums.push(num);
                    needNumber = false;
                } else {
                    throw new Exception();
                }
            } else if (ch == ')') {
                while (ops.peek() != '(') apply();
                ops.pop();
            } else if ("+-*/".indexOf(ch) >= 0) {
                while (!ops.isEmpty() && priority(ops.peek()) >= priority(ch)) apply();
                ops.push(ch);
                needNumber = true;
            } else {
                throw new Exception();
            }
        }
        if (needNumber) throw new Exception();
        while (!ops.isEmpty()) apply();
        return nums.pop();
    }

    public static void main(String[] args) {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        try {
            System.out.println(evaluate(br.readLine()));
        } catch (Exception e) {
            System.out.println("ERROR");
        }
    }
}
