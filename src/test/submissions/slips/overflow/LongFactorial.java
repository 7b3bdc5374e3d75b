// Input: 25
// Answer: 15511210043330985984000000
// Says: passed 9,223,372,036,854,775,807
import java.io.*;
import java.util.*;

class LongFactorial {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    long product = 1;
    for (int n = in.nextInt(); n > 1; n--) product *= n;
    System.out.println("" + product);
  }
}
