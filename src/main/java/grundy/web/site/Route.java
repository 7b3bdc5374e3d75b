package grundy.web.site;

import grundy.web.http.Refusal;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;

/** A request that the server answers, and who may send it. */
public record Route(HandlerType method, String path, Access access, Handler handler) {
  public enum Access {
    /** Anyone with a key. */
    SIGNED_IN,
    /** A student only once the assignment has opened. */
    OPEN,
    /** A student only when hints are open. */
    HINTS,
    /** A student only once the last person's time has ended. */
    CLOSED,
    TEACHER
  }

  public static Route get(String path, Access access, Handler handler) {
    return new Route(HandlerType.GET, path, access, handler);
  }

  public static Route post(String path, Access access, Handler handler) {
    return new Route(HandlerType.POST, path, access, handler);
  }

  public static Route put(String path, Access access, Handler handler) {
    return new Route(HandlerType.PUT, path, access, handler);
  }

  public static Route patch(String path, Access access, Handler handler) {
    return new Route(HandlerType.PATCH, path, access, handler);
  }

  public static Route delete(String path, Access access, Handler handler) {
    return new Route(HandlerType.DELETE, path, access, handler);
  }

  /** "GET /submissions/{id}". */
  public String name() {
    return method.name() + " " + path;
  }

  /** Throws a {@link Refusal} to keep the viewer out. */
  public void admit(Viewer viewer) {
    if (access == Access.TEACHER && viewer.isStudent()) {
      throw new Refusal(Refusal.FORBIDDEN, "This is for the teacher.");
    } else if (access != Access.SIGNED_IN && !viewer.open()) {
      throw new Refusal(Refusal.FORBIDDEN, "The assignment has not opened yet.");
    } else if ((access == Access.CLOSED && !viewer.seesSolutions())
        || (access == Access.HINTS && !viewer.seesHints())) {
      throw new Refusal(Refusal.FORBIDDEN, "This stays closed until everyone's time has ended.");
    }
  }
}
