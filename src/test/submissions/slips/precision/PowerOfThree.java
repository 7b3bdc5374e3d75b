// Input: 35
// Answer: 50031545098999707
// Says: rounded 50,031,545,098,999,707 to
import java.io.*;
import java.util.*;

class PowerOfThree {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.println((long) Math.pow(3, in.nextInt()));
  }
}
