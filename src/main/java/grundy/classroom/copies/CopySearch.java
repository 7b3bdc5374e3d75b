package grundy.classroom.copies;

import grundy.engine.compile.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Compares a class's programs for one problem, in time that grows about as their number does. */
public final class CopySearch {
  /** A pair must share so much that is rare. A short solution has less in all. */
  private static final double LEAST_WEIGHT = 22;

  /** That must be this part of what is rare in the smaller program. */
  private static final double LEAST_PART = 0.35;

  /** In a smaller class, two who share something are not most of it. */
  private static final int SMALLEST_CLASS = 10;

  /** A program is compared with so many others at most, which share most with it. */
  private static final int CANDIDATES = 3;

  /** Only the first so many who have a fingerprint become candidates by it. */
  private static final int MAX_HOLDERS = 30;

  private static final int PROGRAMS_PER_PARSE = 100;

  /**
   * Two programs that are alike, by their places in the class.
   *
   * @param percent of what is rare in the smaller
   */
  public record Pair(int first, int second, int percent) {}

  /** People who are joined by pairs. There is one pair fewer than people. */
  public record Cluster(List<Integer> people, List<Pair> pairs) {}

  private final List<List<Fingerprint>> prints = new ArrayList<>();
  private final List<long[]> hashes = new ArrayList<>();
  private final Map<Long, List<Integer>> holders = new HashMap<>();
  private final double classSize;

  /**
   * Reads the programs.
   *
   * @param programOf gives the files of the person in a place; none if they handed in nothing
   * @param handedOut what everyone was given
   */
  public CopySearch(
      int people, IntFunction<List<SourceFile>> programOf, List<SourceFile> handedOut) {
    for (int from = 0; from < people; from += PROGRAMS_PER_PARSE) {
      prints.addAll(
          Fingerprint.of(
              IntStream.range(from, Math.min(people, from + PROGRAMS_PER_PARSE))
                  .mapToObj(programOf)
                  .toList()));
    }
    Set<Long> given =
        Fingerprint.of(List.of(handedOut)).get(0).stream()
            .map(Fingerprint::hash)
            .collect(Collectors.toSet());
    for (List<Fingerprint> program : prints) {
      long[] own =
          program.stream()
              .mapToLong(Fingerprint::hash)
              .filter(hash -> !given.contains(hash))
              .sorted()
              .distinct()
              .toArray();
      for (long hash : own) {
        holders.computeIfAbsent(hash, unused -> new ArrayList<>(2)).add(hashes.size());
      }
      hashes.add(own);
    }
    classSize = Math.max(SMALLEST_CLASS, hashes.stream().filter(own -> own.length > 0).count());
  }

  /** 1 for what two people have, and falling to 0 for what half the class has. */
  private double weight(long hash) {
    int count = holders.getOrDefault(hash, List.of()).size();
    return count == 0
        ? 0
        : Math.max(0, 1 - Math.log(Math.max(1, count - 1)) / Math.log(classSize / 2));
  }

  /** The most alike first. */
  public List<Cluster> clusters() {
    double[] totals =
        hashes.stream()
            .mapToDouble(own -> Arrays.stream(own).mapToDouble(this::weight).sum())
            .toArray();
    List<Pair> pairs = new ArrayList<>();
    for (int person = 0; person < hashes.size(); person++) {
      for (int other : totals[person] < LEAST_WEIGHT ? List.<Integer>of() : candidatesFor(person)) {
        double shared = shared(person, other).mapToDouble(this::weight).sum();
        double part = shared / Math.min(totals[person], totals[other]);

        if (shared >= LEAST_WEIGHT && part >= LEAST_PART) {
          pairs.add(new Pair(other, person, (int) Math.round(100 * part)));
        }
      }
    }
    pairs.sort(Comparator.comparing(Pair::percent).reversed());
    return join(pairs);
  }

  /** Among the earlier people. */
  private List<Integer> candidatesFor(int person) {
    Map<Integer, Double> shared = new HashMap<>();
    for (long hash : hashes.get(person)) {
      List<Integer> all = holders.getOrDefault(hash, List.of());
      // The rarest say most, and the first holders of common ones must not outweigh them.
      for (int other : all.subList(0, Math.min(MAX_HOLDERS, all.size()))) {
        if (other < person) {
          shared.merge(other, 1.0 / all.size(), Double::sum);
        }
      }
    }
    return shared.entrySet().stream()
        .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
        .limit(CANDIDATES)
        .map(Map.Entry::getKey)
        .toList();
  }

  private LongStream shared(int person, int other) {
    return Arrays.stream(hashes.get(person))
        .filter(hash -> Arrays.binarySearch(hashes.get(other), hash) >= 0);
  }

  /** Takes the pairs in order, and leaves out any whose people are joined already. */
  private static List<Cluster> join(List<Pair> pairs) {
    Map<Integer, Cluster> byPerson = new LinkedHashMap<>();
    Function<Integer, Cluster> alone =
        person -> new Cluster(new ArrayList<>(List.of(person)), new ArrayList<>());
    for (Pair pair : pairs) {
      Cluster one = byPerson.computeIfAbsent(pair.first(), alone);
      Cluster other = byPerson.computeIfAbsent(pair.second(), alone);
      if (!one.people().get(0).equals(other.people().get(0))) {
        one.people().addAll(other.people());
        one.pairs().addAll(other.pairs());
        one.pairs().add(pair);
        other.people().forEach(person -> byPerson.put(person, one));
      }
    }
    return byPerson.entrySet().stream()
        .filter(each -> each.getValue().people().get(0).equals(each.getKey()))
        .map(
            each ->
                new Cluster(
                    each.getValue().people().stream().sorted().toList(),
                    List.copyOf(each.getValue().pairs())))
        .toList();
  }

  /** The lines of one file of a person's that hold something rare which the other has too. */
  BitSet matchingLines(int person, int file, int other) {
    Set<Long> rare =
        shared(person, other).filter(hash -> weight(hash) > 0).boxed().collect(Collectors.toSet());
    BitSet lines = new BitSet();
    prints.get(person).stream()
        .filter(print -> print.file() == file && rare.contains(print.hash()))
        .forEach(print -> lines.set(print.firstLine(), print.lastLine() + 1));
    return lines;
  }
}
