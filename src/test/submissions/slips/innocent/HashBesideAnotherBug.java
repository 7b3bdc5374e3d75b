// Input: 2 3
// Answer: 5
// Says: On case
import java.io.*;
import java.util.*;

class HashBesideAnotherBug {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    int h = 7;
    for (int i = 0; i < 20; i++) h = h * 31 + i;
    System.out.println(in.nextInt() - in.nextInt() + (h == 0 ? 1 : 0));
  }
}
