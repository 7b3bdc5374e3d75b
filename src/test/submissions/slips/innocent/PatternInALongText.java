// Input: bbbbbbbbbbbb bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
// Answer: 0
// Says: On case
import java.util.*;

class PatternInALongText {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String word = in.next(), text = in.next();
    long wanted = 0, top = 1;
    for (char c : word.toCharArray()) wanted = wanted * 257 + c;
    for (int i = 0; i < word.length(); i++) top *= 257;
    long[] prefix = new long[text.length() + 1];
    for (int i = 0; i < text.length(); i++) prefix[i + 1] = prefix[i] * 257 + text.charAt(i);
    int found = 0;
    for (int i = word.length(); i <= text.length(); i++)
      if (prefix[i] - prefix[i - word.length()] * top == wanted) found++;
    System.out.println(found);
  }
}
