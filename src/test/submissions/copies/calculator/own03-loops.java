import java.util.*;

public class Main {
    static List<String> chop(String raw) {
        List<String> found = new ArrayList<>();
        String num = "";
        int k = 0;
        while (k < raw.length()) {
            char ch = raw.charAt(k);
            k += 1;
            if (ch >= '0' && ch <= '9') {
                num += ch;
                continue;
            }
            if (!num.isEmpty()) {
                found.add(num);
            }
            num = "";
            if (!Character.isWhitespace(ch)) {
                found.add(String.valueOf(ch));
            }
        }
        if (!num.isEmpty()) {
            found.add(num);
        }
        found.add("END");
        return found;
    }

    static List<String> pieces;
    static int at;

    static long levelOne() {
        long a = levelTwo();
        for (; pieces.get(at).equals("+") || pieces.get(at).equals("-"); ) {
            String sym = pieces.get(at);
            at += 1;
            long b = levelTwo();
            a = sym.equals("+") ? a + b : a - b;
        }
        return a;
    }

    static long levelTwo() {
        long a = levelThree();
        while (pieces.get(at).equals("*") || pieces.get(at).equals("/")) {
            String sym = pieces.get(at);
            at += 1;
            long b = levelThree();
            if (sym.equals("/") && b == 0) {
                throw new IllegalArgumentException("zero");
            }
            a = sym.equals("*") ? a * b : a / b;
        }
        return a;
    }

    static long levelThree() {
        int flip = 1;
        for (; pieces.get(at).equals("-"); at += 1)
            flip = -flip;
        String piece = pieces.get(at);
        at += 1;
        if (!piece.equals("(")) {
            return flip * Long.parseLong(piece);
        }
        long nested = levelOne();
        if (!pieces.get(at).equals(")")) {
            throw new IllegalArgumentException("bracket");
        }
        at += 1;
        return flip * nested;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        pieces = chop(kb.hasNextLine() ? kb.nextLine() : "");
        try {
            long total = levelOne();
            System.out.println(at == pieces.size() - 1 ? "" + total : "ERROR");
        } catch (IllegalArgumentException oops) {
            System.out.println("ERROR");
        }
    }
}
