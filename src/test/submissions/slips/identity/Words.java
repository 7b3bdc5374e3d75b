// Input: stop
// Answer: 0
// Says: two equal String objects (stop)
import java.io.*;
import java.util.*;

class Words {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.println(in.next() != "stop" ? 1 : 0);
  }
}
