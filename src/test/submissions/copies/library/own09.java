import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

class Library {
  private Map<String, Integer> inventory = new HashMap<>();
  private Map<String, Account> accounts = new HashMap<>();

  private static class Account {
    Map<String, Integer> checkedOut = new HashMap<>();
    List<Integer> penalties = new ArrayList<>();
    int score;
  }

  private int penalty(int daysKept) {
    if (daysKept <= 14) return 0;
    return 2 * (daysKept - 14);
  }

  void add(String title, int quantity) {
    inventory.compute(title, (k, v) -> v == null ? quantity : v + quantity);
  }

  void lend(int date, String id, String title) {
    if (!inventory.containsKey(title)) throw new IllegalStateException("UNKNOWN");
    Account acc = accounts.getOrDefault(id, new Account());
    if (acc.checkedOut.containsKey(title)) throw new IllegalStateException("DUPLICATE");
    if (inventory.get(title) == 0) throw new IllegalStateException("UNAVAILABLE");
    add(title, -1);
    acc.score++;
    acc.checkedOut.put(title, date);
    accounts.put(id, acc);
    System.out.println("OK");
  }

  void takeBack(int date, String id, String title) {
    Account acc = accounts.get(id);
    if (acc == null || !acc.checkedOut.containsKey(title)) throw new IllegalStateException("NO LOAN");
    int p = penalty(date - acc.checkedOut.get(title));
    acc.checkedOut.remove(title);
    add(title, 1);
    if (p != 0) {
      acc.penalties.add(p);
      System.out.printf("FINE %d%n", p);
    } else {
      System.out.println("OK");
    }
  }

  void showFines(int date, String id) {
    Account acc = accounts.getOrDefault(id, new Account());
    int sum = 0;
    for (Integer p : acc.penalties) sum += p;
    for (String title : acc.checkedOut.keySet()) sum += penalty(date - acc.checkedOut.get(title));
    System.out.println(sum);
  }

  void showTop(int k) {
    if (accounts.isEmpty()) throw new IllegalStateException("NONE");
    accounts.keySet().stream()
        .sorted()
        .sorted(Comparator.comparingInt(id -> -accounts.get(id).score))
        .limit(k)
        .forEach(id -> System.out.printf("%s %d%n", id, accounts.get(id).score));
  }
}

class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    Library library = new Library();
    int lines = Integer.parseInt(reader.readLine());
    for (int i = 0; i < lines; i++) {
      String[] w = reader.readLine().split(" ");
      try {
        switch (w[0]) {
          case "ADD" -> library.add(w[1], Integer.parseInt(w[2]));
          case "LEND" -> library.lend(Integer.parseInt(w[1]), w[2], w[3]);
          case "RETURN" -> library.takeBack(Integer.parseInt(w[1]), w[2], w[3]);
          case "FINES" -> library.showFines(Integer.parseInt(w[1]), w[2]);
          case "TOP" -> library.showTop(Integer.parseInt(w[1]));
        }
      } catch (IllegalStateException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
