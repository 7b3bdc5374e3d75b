import java.util.*;
import java.util.stream.Collectors;

public class Main {
    record Road(int destination, long length) {}

    record State(int city, long travelled) {}

    public static void main(String[] args) {
        var scanner = new Scanner(System.in);
        int cities = scanner.nextInt();
        int roadCount = scanner.nextInt();
        Map<Integer, List<Road>> roads = new HashMap<>();
        while (roadCount-- > 0) {
            int from = scanner.nextInt();
            int to = scanner.nextInt();
            long length = scanner.nextLong();
            roads.computeIfAbsent(from, k -> new ArrayList<>()).add(new Road(to, length));
            roads.computeIfAbsent(to, k -> new ArrayList<>()).add(new Road(from, length));
        }
        System.out.println(solve(roads, cities));
    }

    private static String solve(Map<Integer, List<Road>> roads, int goal) {
        Map<Integer, Long> best = new HashMap<>();
        Map<Integer, Integer> cameFrom = new HashMap<>();
        var frontier = new PriorityQueue<State>(Comparator.comparingLong(State::travelled));
        frontier.add(new State(1, 0));
        best.put(1, 0L);
        while (!frontier.isEmpty()) {
            State state = frontier.remove();
            if (state.city() == goal) {
                return state.travelled() + "\n" + route(cameFrom, goal);
            }
            for (Road road : roads.getOrDefault(state.city(), List.of())) {
                long candidate = state.travelled() + road.length();
                if (candidate < best.getOrDefault(road.destination(), Long.MAX_VALUE)) {
                    best.put(road.destination(), candidate);
                    cameFrom.put(road.destination(), state.city());
                    frontier.add(new State(road.destination(), candidate));
                }
            }
        }
        return "-1";
    }

    private static String route(Map<Integer, Integer> cameFrom, int goal) {
        Deque<Integer> stops = new ArrayDeque<>();
        for (Integer city = goal; city != null; city = cameFrom.get(city)) {
            stops.addFirst(city);
        }
        return stops.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
