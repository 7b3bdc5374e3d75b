package grundy.engine.run;

import grundy.engine.run.RunFacts.Crash;
import grundy.engine.run.RunFacts.Frame;
import grundy.engine.run.RunFacts.Stack;
import grundy.engine.run.child.AccessGuard;
import grundy.engine.run.child.Protocol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the child has said during one run. The program can forge it, so it is read with care. */
final class ChildReport {
  boolean started;
  boolean exiting;
  boolean diskFull;
  boolean inputUntouched;
  final List<Stack> stacks = new ArrayList<>();
  int exitStatus;
  @Nullable Crash crash;

  /** The last, since the program went on after any earlier one. */
  @Nullable Crash trespass;

  @Nullable String sharedErrors;

  /** Returns the kind of the message, or "" for none. */
  String take(List<String> message) {
    String kind = message.isEmpty() ? "" : message.get(0);
    if (kind.equals(Protocol.STARTED)) {
      started = true;
    } else if (kind.equals(Protocol.DISK_FULL)) {
      diskFull = true;
    } else if (kind.equals(Protocol.EXITING)) {
      exiting = true;
      inputUntouched = message.contains("true");
    } else if (kind.equals(Protocol.DONE) && message.size() == 2) {
      sharedErrors = message.get(1);
    } else if (kind.equals(Protocol.STACK)
        && message.size() >= 4
        && stacks.size() < Protocol.STACK_SAMPLES) {
      stacks.add(
          new Stack(
              message.get(1), message.get(2), message.get(3).equals("true"), frames(message)));
    } else if (kind.equals(Protocol.EXITED)
        && message.size() == 2
        && message.get(1).matches("\\d{1,3}")) {
      exitStatus = Integer.parseInt(message.get(1));
    } else if (kind.equals(Protocol.TRESPASSED) && message.size() >= 4) {
      trespass = crashOf(message);
    } else if (kind.equals(Protocol.CRASHED) && message.size() >= 4) {
      Crash next = crashOf(message);
      crash = crash == null || (next.outOfMemory() && !crash.outOfMemory()) ? next : crash;
    }
    return kind;
  }

  /**
   * Whether a guard ended the program, or denied it a file that it could not do without. One that
   * falls back on its input is judged as it would be in the sandbox.
   */
  boolean wasStopped(int status) {
    if (trespass == null) {
      return false;
    }
    boolean crashedThere = crash != null && crash.frames().containsAll(trespass.frames());
    return status == AccessGuard.STOPPED || inputUntouched || crashedThere;
  }

  /** The sample whose innermost line was met most often. */
  @Nullable Stack commonestStack() {
    List<List<Frame>> tops =
        stacks.stream().map(stack -> stack.frames().stream().limit(1).toList()).toList();
    return stacks.isEmpty()
        ? null
        : stacks.get(
            tops.indexOf(
                Collections.max(
                    tops, Comparator.comparing(top -> Collections.frequency(tops, top)))));
  }

  static Crash crashOf(List<String> message) {
    return new Crash(
        message.get(1), message.get(2), message.get(3).equals("true"), frames(message));
  }

  private static List<Frame> frames(List<String> message) {
    List<Frame> frames = new ArrayList<>();
    for (int i = 4; i + 1 < message.size(); i += 2) {
      if (message.get(i + 1).matches("\\d{1,9}")) {
        frames.add(new Frame(message.get(i), Integer.parseInt(message.get(i + 1))));
      }
    }
    return frames;
  }
}
