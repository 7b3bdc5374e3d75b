import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeapTest {
    private final Heap<Integer> heap = new Heap<>();

    @Test
    @Tag("sample")
    @DisplayName("the smallest item leaves first")
    void smallestFirst() {
        List.of(3, 1, 2).forEach(heap::add);
        assertEquals(List.of(1, 2, 3), drain());
    }

    @Test
    void peekLeavesTheItem() {
        heap.add(7);
        assertEquals(7, heap.peek());
        assertEquals(1, heap.size());
    }

    @Test
    void keepsEqualItems() {
        List.of(5, 5, 4, 5).forEach(heap::add);
        assertEquals(List.of(4, 5, 5, 5), drain());
    }

    @Test
    void takesAnyComparable() {
        Heap<String> words = new Heap<>();
        List.of("pear", "apple").forEach(words::add);
        assertEquals("apple", words.poll());
    }

    @Test
    void addsBetweenPolls() {
        List.of(4, 8).forEach(heap::add);
        heap.poll();
        heap.add(6);
        assertEquals(List.of(6, 8), drain());
    }

    @ParameterizedTest(name = "{0} items")
    @ValueSource(ints = {1, 2, 7, 100})
    void sorts(int count) {
        List<Integer> items = new Random(count).ints(count, 0, 1000).boxed().toList();
        items.forEach(heap::add);
        assertEquals(items.stream().sorted().toList(), drain());
    }

    @Test
    void takesManyItems() {
        for (int item = 20_000; item > 0; item--) {
            heap.add(item);
        }
        assertEquals(1, heap.poll());
    }

    @Nested
    class WhenEmpty {
        @Test
        void hasNoSize() {
            assertEquals(0, heap.size());
        }

        @Test
        void cannotPeek() {
            assertThrows(NoSuchElementException.class, () -> heap.peek());
        }

        @Test
        void cannotPoll() {
            assertThrows(NoSuchElementException.class, () -> heap.poll());
        }
    }

    private List<Integer> drain() {
        List<Integer> items = new ArrayList<>();
        while (heap.size() > 0) {
            items.add(heap.poll());
        }
        return items;
    }
}
