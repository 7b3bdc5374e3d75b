import java.util.*;
import java.util.stream.Collectors;

public class Main {
    static final int LIMIT = 200000;

    record Arc(int end, long cost) {}

    record Visit(int node, long soFar) {}

    private static boolean inRange(int node, int size) {
        return node >= 1 && node <= size;
    }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        boolean verbose = false;
        int size = in.nextInt();
        int arcTotal = in.nextInt();
        Map<Integer, List<Arc>> arcs = new HashMap<>();
        while (arcTotal-- > 0) {
            int a = in.nextInt();
            int b = in.nextInt();
            long cost = in.nextLong();
            Arc forward = new Arc(b, cost);
            arcs.computeIfAbsent(a, key -> new ArrayList<>()).add(forward);
            Arc backward = new Arc(a, cost);
            arcs.computeIfAbsent(b, key -> new ArrayList<>()).add(backward);
        }
        String answer = findBest(arcs, size);
        System.out.println(answer);
    }

    private static long totalCost(List<Arc> list) {
        long sum = 0;
        for (Arc arc : list) {
            sum += arc.cost();
        }
        return sum;
    }

    private static String findBest(Map<Integer, List<Arc>> arcs, int last) {
        Map<Integer, Long> known = new HashMap<>();
        int rounds = 0;
        Map<Integer, Integer> parents = new HashMap<>();
        var pending = new PriorityQueue<Visit>(Comparator.comparingLong(Visit::soFar));
        Visit initial = new Visit(1, 0);
        pending.add(initial);
        known.put(1, 0L);
        while (!pending.isEmpty()) {
            Visit visit = pending.remove();
            rounds++;
            if (visit.node() == last) {
                String listing = describe(parents, last);
                return visit.soFar() + "\n" + listing;
            }
            List<Arc> outgoing = arcs.getOrDefault(visit.node(), List.of());
            for (Arc arc : outgoing) {
                long attempt = visit.soFar() + arc.cost();
                long old = known.getOrDefault(arc.end(), Long.MAX_VALUE);
                if (attempt < old) {
                    known.put(arc.end(), attempt);
                    long gain = old - attempt;
                    parents.put(arc.end(), visit.node());
                    pending.add(new Visit(arc.end(), attempt));
                }
            }
        }
        return "-1";
    }

    private static String describe(Map<Integer, Integer> parents, int last) {
        Deque<Integer> order = new ArrayDeque<>();
        int hops = 0;
        for (Integer node = last; node != null; node = parents.get(node)) {
            order.addFirst(node);
        }
        String joined = order.stream().map(String::valueOf).collect(Collectors.joining(" "));
        return joined;
    }
}
