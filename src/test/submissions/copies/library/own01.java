import java.util.*;

class Main {
    static HashMap<String, Integer> stock = new HashMap<>();
    static HashMap<String, HashMap<String, Integer>> loans = new HashMap<>();
    static HashMap<String, Integer> fines = new HashMap<>();
    static HashMap<String, Integer> counts = new HashMap<>();

    static int fine(int from, int to) {
        return Math.max(0, to - from - 14) * 2;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int i = 0; i < n; i++) {
            String cmd = sc.next();
            if (cmd.equals("ADD")) {
                String title = sc.next();
                int copies = sc.nextInt();
                stock.put(title, stock.getOrDefault(title, 0) + copies);
            } else if (cmd.equals("LEND")) {
                int day = sc.nextInt();
                String member = sc.next();
                String title = sc.next();
                loans.putIfAbsent(member, new HashMap<>());
                if (!stock.containsKey(title)) {
                    System.out.println("UNKNOWN");
                } else if (loans.get(member).containsKey(title)) {
                    System.out.println("DUPLICATE");
                } else if (stock.get(title) == 0) {
                    System.out.println("UNAVAILABLE");
                } else {
                    stock.put(title, stock.get(title) - 1);
                    loans.get(member).put(title, day);
                    counts.put(member, counts.getOrDefault(member, 0) + 1);
                    System.out.println("OK");
                }
            } else if (cmd.equals("RETURN")) {
                int day = sc.nextInt();
                String member = sc.next();
                String title = sc.next();
                if (!loans.containsKey(member) || !loans.get(member).containsKey(title)) {
                    System.out.println("NO LOAN");
                    continue;
                }
                int f = fine(loans.get(member).remove(title), day);
                stock.put(title, stock.get(title) + 1);
                fines.put(member, fines.getOrDefault(member, 0) + f);
                System.out.println(f > 0 ? "FINE " + f : "OK");
            } else if (cmd.equals("FINES")) {
                int day = sc.nextInt();
                String member = sc.next();
                int total = fines.getOrDefault(member, 0);
                if (loans.containsKey(member)) {
                    for (int start : loans.get(member).values()) {
                        total += fine(start, day);
                    }
                }
                System.out.println(total);
            } else {
                int k = sc.nextInt();
                // sort by count, then name
                List<String> names = new ArrayList<>(counts.keySet());
                names.sort((a, b) -> counts.get(a).equals(counts.get(b)) ? a.compareTo(b) : counts.get(b) - counts.get(a));
                if (names.isEmpty()) System.out.println("NONE");
                for (int j = 0; j < k && j < names.size(); j++) {
                    System.out.println(names.get(j) + " " + counts.get(names.get(j)));
                }
            }
        }
    }
}
