// Input: 1000000000000000001 1000
// Answer: 1000000000000001
// Says: a `double` has too few digits
import java.io.*;
import java.util.*;

class CeilingOfAQuotient {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    long a = in.nextLong();
    System.out.println((long) Math.ceil((double) a / in.nextLong()));
  }
}
