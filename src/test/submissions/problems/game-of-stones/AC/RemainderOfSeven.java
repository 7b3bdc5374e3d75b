import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Reads by line and uses the period of seven.
public class RemainderOfSeven {

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      System.out.println(Integer.parseInt(in.readLine()) % 7 > 1 ? "First" : "Second");
    }
  }
}
