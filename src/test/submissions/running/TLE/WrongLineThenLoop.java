import java.io.*;
import java.util.*;

// The time limit outranks the wrong line.
public class WrongLineThenLoop {
  public static void main(String[] args) throws Exception {
    System.out.println("Nobody");
    while (true) {}
  }
}
