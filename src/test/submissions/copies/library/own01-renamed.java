import java.util.*;

// Library desk simulator
class Main
{
  static HashMap<String,Integer> onShelf = new HashMap<>();   // copies we still have
  static HashMap<String,HashMap<String,Integer>> out = new HashMap<>();
  static HashMap<String,Integer> bill = new HashMap<>();      // money owed
  static HashMap<String,Integer> visits = new HashMap<>();

  static int lateFee(int d1, int d2) { return Math.max(0, d2-d1-14)*2; }

  public static void main(String[] argv)
  {
    Scanner kb = new Scanner(System.in);
    int jobs = kb.nextInt();
    for (int job=0; job<jobs; job++)
    {
      String what = kb.next();
      if (what.equals("ADD"))
      {
        String bk = kb.next(); int qty = kb.nextInt();
        onShelf.put(bk, onShelf.getOrDefault(bk,0)+qty);
      }
      else if (what.equals("LEND"))
      {
        // somebody wants a book
        int when = kb.nextInt(); String guest = kb.next(); String bk = kb.next();
        out.putIfAbsent(guest, new HashMap<>());
        if (!onShelf.containsKey(bk)) { System.out.println("UNKNOWN"); }
        else if (out.get(guest).containsKey(bk)) { System.out.println("DUPLICATE"); }
        else if (onShelf.get(bk)==0) { System.out.println("UNAVAILABLE"); }
        else
        {
          onShelf.put(bk, onShelf.get(bk)-1);
          out.get(guest).put(bk, when);
          visits.put(guest, visits.getOrDefault(guest,0)+1);
          System.out.println("OK");
        }
      }
      else if (what.equals("RETURN"))
      {
        // the book comes back
        int when = kb.nextInt(); String guest = kb.next(); String bk = kb.next();
        if (!out.containsKey(guest)
            || !out.get(guest).containsKey(bk))
        {
          System.out.println("NO LOAN");
          continue;
        }
        int charge = lateFee(out.get(guest).remove(bk), when);
        onShelf.put(bk, onShelf.get(bk)+1);
        bill.put(guest, bill.getOrDefault(guest,0)+charge);
        System.out.println(charge>0 ? "FINE "+charge : "OK");
      }
      else if (what.equals("FINES"))
      {
        int when = kb.nextInt(); String guest = kb.next();
        int owing = bill.getOrDefault(guest,0);
        if (out.containsKey(guest))
        {
          for (int began : out.get(guest).values()) { owing += lateFee(began, when); }
        }
        System.out.println(owing);
      }
      else
      {
        /* leaderboard */
        int howMany = kb.nextInt();
        List<String> board = new ArrayList<>(visits.keySet());
        board.sort((l,r) -> visits.get(l).equals(visits.get(r))
            ? l.compareTo(r)
            : visits.get(r)-visits.get(l));
        if (board.isEmpty())
          System.out.println("NONE");
        for (int z=0; z<howMany && z<board.size(); z++)
        {
          System.out.println(board.get(z)+" "+visits.get(board.get(z)));
        }
      }
    }
  }
}
