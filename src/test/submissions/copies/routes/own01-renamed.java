import java.util.*;

// Shortest route between the first and the last town
public class Main
{
  // one road leaving a town
  static class Link
  {
    int dest;
    int price;
    Link(int dest, int price)
    {
      this.dest = dest;
      this.price = price;
    }
  }

  public static void main(String[] argv)
  {
    Scanner keyboard = new Scanner(System.in);
    int towns = keyboard.nextInt();
    int links = keyboard.nextInt();
    // build the network
    List<List<Link>> network = new ArrayList<>();
    for (int k = 0; k <= towns; k++)
    {
      network.add(new ArrayList<>());
    }
    for (int k = 0; k < links; k++)
    {
      int src = keyboard.nextInt();
      int dst = keyboard.nextInt();
      int amount = keyboard.nextInt();
      network.get(src).add(new Link(dst, amount));
      network.get(dst).add(new Link(src, amount)); // both directions
    }
    long[] cheapest = new long[towns + 1];
    int[] origin = new int[towns + 1];
    Arrays.fill(cheapest, Long.MAX_VALUE);
    Arrays.fill(origin, -1);
    cheapest[1] = 0;
    PriorityQueue<long[]> waiting =
        new PriorityQueue<>((l, r) -> Long.compare(l[1], r[1]));
    waiting.add(new long[] { 1, 0 });
    /* always take the nearest town next */
    while (!waiting.isEmpty())
    {
      long[] item = waiting.poll();
      int town = (int) item[0];
      if (item[1] > cheapest[town])
        continue;
      for (Link ln : network.get(town))
      {
        if (cheapest[town] + ln.price < cheapest[ln.dest])
        {
          cheapest[ln.dest] = cheapest[town] + ln.price;
          origin[ln.dest] = town;
          waiting.add(new long[] { ln.dest, cheapest[ln.dest] });
        }
      }
    }
    // no way to get there
    if (cheapest[towns] == Long.MAX_VALUE)
    {
      System.out.println(-1);
      return;
    }
    List<Integer> journey = new ArrayList<>();
    for (int spot = towns; spot != -1; spot = origin[spot])
    {
      journey.add(spot);
    }
    Collections.reverse(journey);
    System.out.println(cheapest[towns]);
    for (int stop : journey)
    {
      System.out.print(stop + " ");
    }
    System.out.println();
  }
}
