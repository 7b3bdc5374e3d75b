package grundy.mutation;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.mutation.Gauntlet.Fate;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** Prints the mutants of the references that the default cases let through, and the score. */
public final class MutationRun {
  private MutationRun() {}

  public static void main(String[] names)
      throws IOException, InterruptedException, ReflectiveOperationException {
    Javac javac = new Javac();
    Map<Fate, Integer> total = new EnumMap<>(Fate.class);
    for (CatalogProblem problem :
        names.length == 0 ? Catalog.all() : Stream.of(names).map(Catalog::named).toList()) {
      Gauntlet gauntlet = new Gauntlet(javac, problem);
      if (gauntlet.fate(problem.referenceSource()) != Fate.SURVIVED) {
        throw new IllegalStateException(problem.referencePath() + " fails unchanged");
      }
      Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
      for (Mutant mutant :
          Mutator.mutants(javac, gauntlet.className(), problem.referenceSource())) {
        Fate fate = gauntlet.fate(mutant.source());
        fates.merge(fate, 1, Integer::sum);
        total.merge(fate, 1, Integer::sum);
        if (fate == Fate.SURVIVED || fate == Fate.TIMEOUT) {
          System.out.println("  " + fate + " " + gauntlet.className() + ".java:" + mutant.change());
        }
      }
      System.out.println(problem.id() + " " + fates);
    }
    System.out.println("In all " + total);
  }
}
