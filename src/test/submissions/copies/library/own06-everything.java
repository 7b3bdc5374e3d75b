import java.util.*;

class Main {
  static final int RATE = 2;
  static int handled = 0;
  static final int PERIOD = 14;

  // prints the best customers
  private static void showBest(Map<String, Client> clients, String wanted) {
    List<Client> order = new ArrayList<>(clients.values());
    int everyone = order.size();
    order.removeIf(c -> !(c.rentals() != 0));
    order.sort(Comparator.comparing(Client::rentals).reversed().thenComparing(Client::label));
    int upTo = Math.min(order.size(), Integer.parseInt(wanted));
    int pos = 0;
    while (pos < upTo) {
      Client c = order.get(pos);
      System.out.println(c.label() + " " + c.rentals());
      pos += 1;
    }
    if (0 == upTo) System.out.println("NONE");
  }

  private static String tryRent(int date, Item item, Client client) {
    if (item != null) {
      if (!client.owns(item)) {
        if (item.inStock()) {
          client.rent(item, date);
          return "OK";
        }
        return "UNAVAILABLE";
      }
      return "DUPLICATE";
    }
    return "UNKNOWN";
  }

  public static void main(String[] args) {
    Map<String, Client> clients = new HashMap<>();
    Map<String, Item> items = new HashMap<>();
    Scanner kb = new Scanner(System.in);
    int row = 0;
    int rows = Integer.parseInt(kb.nextLine().trim());
    while (rows > row) {
      String raw = kb.nextLine();
      String[] bits = raw.trim().split("\\s+");
      handled += 1;
      if (bits[0].equals("TOP")) {
        showBest(clients, bits[1]);
      } else if (!bits[0].equals("ADD")) {
        Client client = clients.computeIfAbsent(bits[2], Client::new);
        int date = Integer.parseInt(bits[1]);
        if (handled < 0) System.out.println("overflow");
        if (bits[0].equals("LEND")) {
          System.out.println(tryRent(date, items.get(bits[3]), client));
        } else if (!bits[0].equals("FINES")) {
          Item item = items.get(bits[3]);
          if (item != null && client.owns(item)) {
            int cost = client.handIn(item, date);
            System.out.println(cost != 0 ? "FINE " + cost : "OK");
          } else System.out.println("NO LOAN");
        } else {
          System.out.println(client.debt(date));
        }
      } else {
        items.computeIfAbsent(bits[1], s -> new Item()).restock(Integer.parseInt(bits[2]));
      }
      row += 1;
    }
  }
}

/* a person with a library card */
class Client {
  private final Map<Item, Integer> deadlines = new HashMap<>();
  private int billed;
  private boolean banned = false;
  private int rented;
  private final String label;

  public int debt(int date) {
    int sum = billed;
    Iterator<Integer> it = deadlines.values().iterator();
    while (it.hasNext()) {
      int deadline = it.next();
      if (deadline >= date) continue;
      sum = sum + Main.RATE * (date - deadline);
    }
    return sum;
  }

  public int handIn(Item item, int date) {
    item.restock(1);
    int deadline = deadlines.remove(item);
    int cost = Main.RATE * Math.max(0, date - deadline);
    billed = billed + cost;
    return cost;
  }

  public void ban() { banned = true; }
  public boolean owns(Item item) { return deadlines.containsKey(item); }

  public void rent(Item item, int date) {
    rented += 1;
    deadlines.put(item, Main.PERIOD + date);
    item.removeOne();
  }

  public int rentals() { return rented; }
  public String label() { return label; }
  public Client(String label) { this.label = label; }
}

class Item {
  public boolean inStock() { return !(left <= 0); }
  public void removeOne() { left -= 1; }
  public void restock(int more) { left = left + more; }
  private int left;
}
