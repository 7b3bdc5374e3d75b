import java.util.ArrayList;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
	static int par[];

	static void printPath(int v) {
		if (v == 1) {
			System.out.print(1);
			return;
		}
		printPath(par[v]);
		System.out.print(" " + v);
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int n = s.nextInt(), m = s.nextInt();
		ArrayList<ArrayList<Pair>> adj = new ArrayList<ArrayList<Pair>>();
		par = new int[n + 1];
		int dist[] = new int[n + 1];
		for (int i = 0; i < n + 1; i++) {
			adj.add(new ArrayList<Pair>());
			dist[i] = 1000000000;
			par[i] = i;
		}
		for (int i = 0; i < m; i++) {
			int u = s.nextInt(), v = s.nextInt(), w = s.nextInt();
			adj.get(u).add(new Pair(w, v));
			adj.get(v).add(new Pair(w, u));
		}
		PriorityQueue<Pair> pq = new PriorityQueue<Pair>((x, y) -> x.first - y.first);
		dist[1] = 0;
		pq.add(new Pair(0, 1));
		while (pq.size() != 0) {
			int dis = pq.peek().first;
			int node = pq.peek().second;
			pq.remove();
			for (int i = 0; i < adj.get(node).size(); i++) {
				int edgeW = adj.get(node).get(i).first;
				int adjNode = adj.get(node).get(i).second;
				if (dis + edgeW < dist[adjNode]) {
					dist[adjNode] = dis + edgeW;
					pq.add(new Pair(dis + edgeW, adjNode));
					par[adjNode] = node;
				}
			}
		}
		if (dist[n] == 1000000000)
			System.out.println(-1);
		else {
			System.out.println(dist[n]);
			printPath(n);
			System.out.println();
		}
	}
}

class Pair {
	int first, second;

	public Pair(int f, int s) {
		first = f;
		second = s;
	}
}
