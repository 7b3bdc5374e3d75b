package grundy.view.html;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheException;
import com.github.mustachejava.reflect.SimpleObjectHandler;
import com.github.mustachejava.resolver.ClasspathResolver;
import com.github.mustachejava.util.Wrapper;
import grundy.io.Bytes;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Mustache templates under {@code grundy/templates} on the class path. Every value is escaped
 * and has its invisible characters spelt out. A name must be a method of the innermost record in
 * scope: anything else is an error, where plain Mustache would print nothing or look further out.
 * Safe for use by many threads.
 */
public final class Templates {
  private static final String ROOT = "grundy/templates";

  private final DefaultMustacheFactory factory = new EscapingFactory();

  public Templates() {
    factory.setObjectHandler(new InnermostRecord());
  }

  /** Renders a template such as "report/result". */
  public String render(String name, Record view) {
    StringWriter page = new StringWriter();
    compile(name).execute(page, view);
    return page.toString();
  }

  Mustache compile(String name) {
    return factory.compile(name + ".mustache");
  }

  /** The rules for the partial {@code report/result}, with the colours of both schemes. */
  public static String resultStylesheet() {
    return stylesheet("base") + stylesheet("result") + stylesheet("drawing");
  }

  static String stylesheet(String name) {
    return Bytes.resource(ROOT + "/report/" + name + ".css").text();
  }

  private static final class EscapingFactory extends DefaultMustacheFactory {
    EscapingFactory() {
      super(new ClasspathResolver(ROOT));
    }

    @Override
    public void encode(String value, Writer writer) {
      try {
        writer.write(Html.escape(value));
      } catch (IOException e) {
        throw new MustacheException("cannot write a value", e);
      }
    }
  }

  private static final class InnermostRecord extends SimpleObjectHandler {
    @Override
    public Wrapper find(String name, List<Object> unused) {
      return scopes -> valueOf(name, scopes);
    }

    private static @Nullable Object valueOf(String name, List<Object> scopes) {
      for (int at = scopes.size() - 1; at >= 0; at--) {
        if (scopes.get(at) instanceof Record view) {
          try {
            Method accessor = view.getClass().getDeclaredMethod(name);
            accessor.setAccessible(true);
            return accessor.invoke(view);
          } catch (ReflectiveOperationException e) {
            throw new MustacheException(view.getClass().getSimpleName() + " gives no " + name, e);
          }
        }
      }
      throw new MustacheException("no record in scope gives " + name);
    }
  }
}
