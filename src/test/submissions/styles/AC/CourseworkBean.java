import java.util.*;

public class CourseworkBean {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int amount = Integer.parseInt(reader.nextLine().trim());
        for (int i = 0; i < amount; i++) {
            reader.nextLine();
            Stack<Pile> piles = new Stack<>();
            Scanner line = new Scanner(reader.nextLine());
            while (line.hasNextInt()) {
                Pile pile = new Pile();
                pile.setStones(line.nextInt());
                piles.push(pile);
            }
            Collections.sort(piles);
            int answer = 0;
            while (!piles.empty()) answer ^= piles.pop().getStones();
            System.out.println(answer == 0 ? "Second" : "First");
        }
    }
}

class Pile implements Comparable<Pile>, java.io.Serializable {
    private int stones;

    /** @return the number of stones */
    public int getStones() { return this.stones; }
    public void setStones(int stones) { this.stones = stones; }

    @Override public int compareTo(Pile o) { return Integer.compare(stones, o.stones); }
    @Override public int hashCode() { return Objects.hash(stones); }
    @Override public boolean equals(Object o) { return o != null && getClass() == o.getClass() && ((Pile) o).stones == stones; }
    @Override public String toString() { return getClass().getSimpleName() + "[" + stones + "]"; }
}
