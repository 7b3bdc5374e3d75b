package grundy.classroom.roster;

import grundy.engine.match.ProblemNames;
import grundy.io.CanvasNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry that a course site has named after its owner.
 *
 * @param number Canvas's number for the file, which grows with each upload; else null
 * @param attempt when Blackboard or Brightspace took it, in a form that sorts; else empty
 * @param node the entry under the name that its owner gave it
 * @param entry the entry as it is named in the download
 */
record Upload(
    Owner owner, boolean late, @Nullable BigInteger number, String attempt, Node node, Node entry) {
  record Owner(String name, String id) {}

  /** What would count, had its owner not handed in something later. */
  private static final String EARLIER = "earlier upload";

  /** The name as it was handed in. The 1 of Task-1.java is the student's own. */
  private String firstName() {
    boolean numbersAProblem =
        node.stem().matches("\\D+-\\d+") && ProblemNames.position(node.stem()) > 0;
    return numbersAProblem ? node.name() : CanvasNames.original(node.name());
  }

  /** One owner's files. Those that later ones replaced are put in a folder that says so. */
  static List<Node> filesOf(List<Upload> owned) {
    String last = owned.stream().map(Upload::attempt).max(String::compareTo).orElse("");
    List<Node> files = new ArrayList<>();
    for (Upload upload : owned) {
      if (upload.isReplacedIn(owned)
          || !(upload.attempt.isEmpty() || upload.attempt.equals(last))) {
        files.add(
            new Node.Folder((EARLIER + " " + upload.attempt).strip(), () -> List.of(upload.node)));
      } else {
        files.add(upload.node);
      }
    }
    return files;
  }

  boolean isReplacedIn(List<Upload> owned) {
    return number != null
        && owned.stream()
            .anyMatch(
                other ->
                    other.number != null
                        && other.number.compareTo(number) > 0
                        && other.firstName().equals(firstName()));
  }
}
