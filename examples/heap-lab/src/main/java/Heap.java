import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;

public class Heap<T extends Comparable<T>> implements MinQueue<T> {
    private final List<T> items = new ArrayList<>();

    @Override
    public void add(T item) {
        items.add(item);
        for (int at = size() - 1; at > 0 && less(at, (at - 1) / 2); at = (at - 1) / 2) {
            Collections.swap(items, at, (at - 1) / 2);
        }
    }

    @Override
    public T peek() {
        return items.get(top());
    }

    @Override
    public T poll() {
        Collections.swap(items, top(), size() - 1);
        T least = items.remove(size() - 1);
        int at = 0;
        while (2 * at + 1 < size()) {
            int child = 2 * at + 1;
            if (child + 1 < size() && less(child + 1, child)) {
                child++;
            }
            if (!less(child, at)) {
                break;
            }
            Collections.swap(items, at, child);
            at = child;
        }
        return least;
    }

    @Override
    public int size() {
        return items.size();
    }

    private int top() {
        if (items.isEmpty()) {
            throw new NoSuchElementException();
        }
        return 0;
    }

    private boolean less(int one, int other) {
        return items.get(one).compareTo(items.get(other)) < 0;
    }
}
