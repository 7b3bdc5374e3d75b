import java.util.*;

public class Main
{
  public static void main(String[] argv)
  {
    Scanner keys = new Scanner(System.in);
    int towns = keys.nextInt(), roads = keys.nextInt();
    boolean debug = false;
    Atlas atlas = new Atlas(towns);
    int read = 0;
    while (read < roads)
    {
      int p = keys.nextInt(), q = keys.nextInt(), km = keys.nextInt();
      atlas.find(p).exits.merge(atlas.find(q), km, Math::min);
      atlas.find(q).exits.merge(atlas.find(p), km, Math::min);
      read += 1;
    }
    Town home = atlas.find(1);
    atlas.explore(home);
    Town goal = atlas.find(towns);
    if (goal.km != Long.MAX_VALUE)
    {
      System.out.println(goal.km);
      List<String> stops = atlas.itinerary(goal);
      System.out.println(String.join(" ", stops));
    }
    else System.out.println(-1);
  }
}

class Atlas
{
  // walk back to the start
  List<String> itinerary(Town goal)
  {
    LinkedList<String> stops = new LinkedList<>();
    Town t = goal;
    while (t != null)
    {
      String name = Integer.toString(t.number);
      stops.addFirst(name);
      t = t.back;
    }
    return stops;
  }

  int countExits(Town t) { return t.exits.size(); }

  void improve(PriorityQueue<Town> line, Town here, Town there, int road)
  {
    long total = road + here.km;
    if (there.km <= total) return;
    line.remove(there);
    there.back = here;
    there.km = total;
    line.add(there);
  }

  void explore(Town home)
  {
    home.km = 0;
    int steps = 0;
    PriorityQueue<Town> line = new PriorityQueue<>(Comparator.comparingLong(t -> t.km));
    for (line.add(home); !line.isEmpty(); steps += 1)
    {
      Town here = line.poll();
      for (Map.Entry<Town, Integer> exit : here.exits.entrySet())
        improve(line, here, exit.getKey(), exit.getValue());
    }
  }

  Town find(int number) { return all[number - 1]; }

  Atlas(int count)
  {
    all = new Town[count];
    for (int k = 0; k < count; k += 1) all[k] = new Town(k + 1);
  }
  private final Town[] all;
}

class Town
{
  Town(int id) { number = id; }
  Town back;
  long km = Long.MAX_VALUE;
  final int number;
  final Map<Town, Integer> exits = new LinkedHashMap<>();
}
