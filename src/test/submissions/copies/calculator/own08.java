import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		try {
			String str = keyboard.nextLine();
			int answer = solve(str);
			System.out.println(answer);
		} catch (Exception e) {
			System.out.println("ERROR");
		}
	}

	// last operator outside all brackets, or -1
	public static int findSplit(String str, char op1, char op2) {
		int depth = 0;
		int found = -1;
		char last = '(';
		for (int i = 0; i < str.length(); i++) {
			char c = str.charAt(i);
			if (c == '(') {
				depth++;
			} else if (c == ')') {
				depth--;
			} else if (depth == 0 && (c == op1 || c == op2)) {
				if (last == ')' || Character.isDigit(last)) {
					found = i;
				}
			}
			if (c != ' ') {
				last = c;
			}
		}
		return found;
	}

	public static int solve(String str) throws Exception {
		str = str.trim();
		int split = findSplit(str, '+', '-');
		if (split == -1) {
			split = findSplit(str, '*', '/');
		}
		if (split != -1) {
			int num1 = solve(str.substring(0, split));
			int num2 = solve(str.substring(split + 1));
			if (str.charAt(split) == '+') {
				return num1 + num2;
			} else if (str.charAt(split) == '-') {
				return num1 - num2;
			} else if (str.charAt(split) == '*') {
				return num1 * num2;
			} else {
				return num1 / num2;
			}
		}
		if (str.startsWith("-")) {
			return -1 * solve(str.substring(1));
		}
		if (str.startsWith("(") && str.endsWith(")")) {
			return solve(str.substring(1, str.length() - 1));
		}
		if (str.startsWith("+")) {
			throw new Exception("bad number");
		}
		return Integer.parseInt(str);
	}
}
