package grundy.web;

import grundy.games.CatalogProblem;
import grundy.store.history.History;
import grundy.store.history.Standing;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The JSON interface for scripts. */
final class Api {
  /** A problem with the user's standing, for the API and the pages alike. */
  record Listed(String id, String title, int day, String technique, boolean tried, boolean solved) {
    static Listed of(CatalogProblem problem, Map<String, Standing> standings) {
      Standing standing = standings.getOrDefault(problem.id(), Standing.UNTRIED);
      return new Listed(
          problem.id(),
          problem.title(),
          problem.day(),
          problem.technique(),
          standing != Standing.UNTRIED,
          standing == Standing.SOLVED);
    }

    static List<Listed> all(Collection<CatalogProblem> problems, History history) {
      Map<String, Standing> standings = history.standings();
      return problems.stream().map(problem -> of(problem, standings)).toList();
    }
  }

  record Acknowledgement(long id) {}

  private final Collection<CatalogProblem> problems;
  private final History history;
  private final SubmissionWorker worker;

  Api(Collection<CatalogProblem> problems, History history, SubmissionWorker worker) {
    this.problems = problems;
    this.history = history;
    this.worker = worker;
  }

  void listProblems(Context request) {
    Site.json(request, Listed.all(problems, history));
  }

  void submit(Context request) throws IOException {
    long id = worker.submit(CodeRequest.read(request));
    request.status(HttpStatus.ACCEPTED).header("Location", "/api/submissions/" + id);
    Site.json(request, new Acknowledgement(id));
  }

  void showSubmission(Context request) {
    Site.json(request, SubmissionPages.find(history, request).document());
  }
}
