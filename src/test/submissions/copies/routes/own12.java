import java.util.*;

public class Main {
  static final int MAXN = 100005;
  static ArrayList<Integer>[] nbr = new ArrayList[MAXN];
  static ArrayList<Integer>[] len = new ArrayList[MAXN];
  static long[] shortest = new long[MAXN];
  static int[] from = new int[MAXN];
  static boolean[] fixed = new boolean[MAXN];

  static class Item {
    int v;
    long key;
  }

  static Item make(int v) {
    Item it = new Item();
    it.v = v;
    it.key = shortest[v];
    return it;
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int n = scan.nextInt();
    int m = scan.nextInt();
    for (int i = 1; i <= n; i++) {
      nbr[i] = new ArrayList<>();
      len[i] = new ArrayList<>();
      shortest[i] = -1;
    }
    while (m > 0) {
      int p = scan.nextInt();
      int q = scan.nextInt();
      int r = scan.nextInt();
      nbr[p].add(q); len[p].add(r);
      nbr[q].add(p); len[q].add(r);
      m--;
    }
    shortest[1] = 0;
    PriorityQueue<Item> pq = new PriorityQueue<>(Comparator.comparing((Item it) -> it.key));
    pq.add(make(1));
    while (!pq.isEmpty() && !fixed[n]) {
      int v = pq.poll().v;
      if (!fixed[v]) {
        fixed[v] = true;
        for (int j = 0; j < nbr[v].size(); j++) {
          int w = nbr[v].get(j);
          if (shortest[w] == -1 || shortest[w] > shortest[v] + len[v].get(j)) {
            shortest[w] = shortest[v] + len[v].get(j);
            from[w] = v;
            pq.add(make(w));
          }
        }
      }
    }
    System.out.println(shortest[n]);
    if (fixed[n]) {
      ArrayList<Integer> back = new ArrayList<>();
      back.add(n);
      while (n != 1) {
        n = from[n];
        back.add(n);
      }
      for (int i = back.size() - 1; i > 0; i--) System.out.print(back.get(i) + " ");
      System.out.println(back.get(0));
    }
  }
}
