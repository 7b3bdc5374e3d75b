package grundy.web;

import grundy.games.CatalogProblem;
import io.javalin.http.Context;

/** A game against the perfect opponent, in the Play tab. */
record PlayPages(Site site) {
  void play(Context request, CatalogProblem problem) {
    site.error(request, Refusal.NOT_FOUND, problem.title() + " cannot be played yet.");
  }
}
