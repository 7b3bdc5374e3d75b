import java.util.*;

public class Main {
    static List<String> tokenize(String text) {
        List<String> list = new ArrayList<>();
        String digits = "";
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                digits += c;
                continue;
            }
            if (!digits.isEmpty()) list.add(digits);
            digits = "";
            if (!Character.isWhitespace(c)) list.add(String.valueOf(c));
        }
        if (!digits.isEmpty()) list.add(digits);
        list.add("END");
        return list;
    }

    static List<String> tokens;
    static int idx;

    static long parseSum() {
        long left = parseProduct();
        while (tokens.get(idx).equals("+") || tokens.get(idx).equals("-")) {
            String op = tokens.get(idx);
            idx++;
            long right = parseProduct();
            left = op.equals("+") ? left + right : left - right;
        }
        return left;
    }

    static long parseProduct() {
        long left = parseAtom();
        while (tokens.get(idx).equals("*") || tokens.get(idx).equals("/")) {
            String op = tokens.get(idx);
            idx++;
            long right = parseAtom();
            if (op.equals("/") && right == 0) throw new IllegalArgumentException("zero");
            left = op.equals("*") ? left * right : left / right;
        }
        return left;
    }

    static long parseAtom() {
        int sign = 1;
        while (tokens.get(idx).equals("-")) {
            sign = -sign;
            idx++;
        }
        String t = tokens.get(idx);
        idx++;
        if (!t.equals("(")) return sign * Long.parseLong(t);
        long inner = parseSum();
        if (!tokens.get(idx).equals(")")) throw new IllegalArgumentException("bracket");
        idx++;
        return sign * inner;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        tokens = tokenize(in.hasNextLine() ? in.nextLine() : "");
        try {
            long v = parseSum();
            System.out.println(idx == tokens.size() - 1 ? "" + v : "ERROR");
        } catch (IllegalArgumentException ex) {
            System.out.println("ERROR");
        }
    }
}
