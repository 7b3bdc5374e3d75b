package grundy.engine.compile.child;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.javac.Draft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files being compiled, and the list of what was done to them. */
final class DraftSet {
  private final List<Draft> drafts = new ArrayList<>();
  private final List<SourceFile> sources = new ArrayList<>();
  private final Map<String, String> notesByTopic = new LinkedHashMap<>();

  DraftSet(Submission submission) {
    List<String> supporting = Objects.requireNonNullElse(submission.supporting(), List.of());
    for (SourceFile file : submission.files()) {
      add(new Draft(file, supporting.contains(file.name())));
    }
    for (String adaptation : submission.adaptations()) {
      note(adaptation);
    }
  }

  List<Draft> drafts() {
    return List.copyOf(drafts);
  }

  List<SourceFile> sources() {
    return List.copyOf(sources);
  }

  List<String> notes() {
    return List.copyOf(notesByTopic.values());
  }

  void add(Draft draft) {
    drafts.add(draft);
    sources.add(draft.source());
  }

  void replace(Draft draft, Draft adapted) {
    drafts.set(drafts.indexOf(draft), adapted);
  }

  void leaveOut(Draft draft) {
    drafts.remove(draft);
  }

  void note(String sentence) {
    if (!sentence.isEmpty()) {
      note(sentence, sentence);
    }
  }

  /** Replaces an earlier sentence on the same topic. */
  void note(String topic, String sentence) {
    notesByTopic.put(topic, sentence);
  }
}
