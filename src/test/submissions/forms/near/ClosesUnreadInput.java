import java.io.*;
import java.util.*;

public class Solution {
  public static void main(String[] args) throws Exception {
    Scanner input = new Scanner(System.in);
    System.out.println("First");
    input.close();
  }
}
