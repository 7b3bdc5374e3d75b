// Input: 1 2
// Answer: 3
// Says: 11: `BufferedReader rest
import java.io.*;
import java.util.*;

class ScannerThenReader {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    BufferedReader rest = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    System.out.println(a + Integer.parseInt(rest.readLine().trim()));
  }
}
