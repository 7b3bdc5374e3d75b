import java.util.*;
import java.util.function.*;

public class CurriedFunctions {
    record Cons<T>(T head, Cons<T> tail) {}

    static <T, R> R fold(Cons<T> xs, R zero, Function<R, Function<T, R>> f) {
        return xs == null ? zero : fold(xs.tail(), f.apply(zero).apply(xs.head()), f);
    }

    static <T> Cons<T> replicate(int n, Supplier<T> s) {
        return n == 0 ? null : new Cons<>(s.get(), replicate(n - 1, s));
    }

    public static void main(String[] args) {
        final Scanner in = new Scanner(System.in);
        final Function<Cons<Integer>, Integer> nimSum = xs -> fold(xs, 0, a -> b -> a ^ b);
        final Function<Integer, String> verdict = x -> Map.of(true, "Second", false, "First").get(x == 0);
        final Cons<String> answers = replicate(in.nextInt(),
                () -> nimSum.andThen(verdict).apply(replicate(in.nextInt(), in::nextInt)));
        System.out.print(fold(answers, "", acc -> line -> acc + "%s\n".formatted(line)));
    }
}
