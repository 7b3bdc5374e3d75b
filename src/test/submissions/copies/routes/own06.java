import java.util.*;

class Vertex {
    final int label;
    final Map<Vertex, Integer> neighbours = new LinkedHashMap<>();
    long distance = Long.MAX_VALUE;
    Vertex previous;

    Vertex(int label) {
        this.label = label;
    }
}

class Graph {
    private final Vertex[] vertices;

    Graph(int size) {
        vertices = new Vertex[size];
        for (int i = 0; i < size; i++) {
            vertices[i] = new Vertex(i + 1);
        }
    }

    Vertex get(int label) {
        return vertices[label - 1];
    }

    void connect(int a, int b, int weight) {
        get(a).neighbours.merge(get(b), weight, Math::min);
        get(b).neighbours.merge(get(a), weight, Math::min);
    }

    void computePaths(Vertex source) {
        PriorityQueue<Vertex> open = new PriorityQueue<>(Comparator.comparingLong(v -> v.distance));
        source.distance = 0;
        open.add(source);
        while (!open.isEmpty()) {
            Vertex current = open.poll();
            for (Map.Entry<Vertex, Integer> entry : current.neighbours.entrySet()) {
                Vertex other = entry.getKey();
                long through = current.distance + entry.getValue();
                if (through < other.distance) {
                    open.remove(other);
                    other.distance = through;
                    other.previous = current;
                    open.add(other);
                }
            }
        }
    }

    List<String> pathTo(Vertex target) {
        LinkedList<String> result = new LinkedList<>();
        for (Vertex v = target; v != null; v = v.previous) {
            result.addFirst(Integer.toString(v.label));
        }
        return result;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        Graph graph = new Graph(n);
        for (int i = 0; i < m; i++) {
            graph.connect(in.nextInt(), in.nextInt(), in.nextInt());
        }
        graph.computePaths(graph.get(1));
        Vertex last = graph.get(n);
        if (last.distance == Long.MAX_VALUE) {
            System.out.println(-1);
        } else {
            System.out.println(last.distance);
            System.out.println(String.join(" ", graph.pathTo(last)));
        }
    }
}
