import java.math.BigInteger;
import java.io.BufferedInputStream;
import java.util.Scanner;

public class BigIntegerEverywhere {
	public static void main(String args[]) {
		Scanner cin = new Scanner(new BufferedInputStream(System.in));
		int T = cin.nextInt();
		while (T-- != 0) {
			int n = cin.nextInt();
			BigInteger ans = BigInteger.ZERO;
			for (int i = 1; i <= n; ++i) {
				ans = ans.xor(cin.nextBigInteger());
			}
			if (ans.compareTo(BigInteger.ZERO) == 0) System.out.printf("%s%n", "Second");
			else System.out.printf("%s%n", "First");
		}
		cin.close();
	}
}
