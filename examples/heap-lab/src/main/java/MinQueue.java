/** A queue whose smallest item leaves first. */
public interface MinQueue<T> {
    void add(T item);

    T peek();

    T poll();

    int size();
}
