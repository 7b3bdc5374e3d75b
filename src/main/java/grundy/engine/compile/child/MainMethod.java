package grundy.engine.compile.child;

import static java.util.Objects.requireNonNull;

import com.sun.source.util.TreePath;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.javac.Unit;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * A method named main.
 *
 * @param className the binary name of its class
 * @param prominence how plainly its class's name marks it as the solution; more is plainer
 * @param obstacle why this JDK's launcher would not start it, with the cure; empty if it would
 */
record MainMethod(
    String className, boolean inNeighbour, int prominence, String obstacle, SourceMessage place) {

  static final boolean INSTANCE_MAINS = Runtime.version().feature() >= 25;
  static final String CLASSIC = "public static void main(String[] args)";

  static MainMethod of(Unit unit, TreePath path, Elements elements) {
    ExecutableElement method = (ExecutableElement) unit.trees().getElement(path);
    TypeElement type = (TypeElement) requireNonNull(method.getEnclosingElement());
    String name = type.getSimpleName().toString();
    boolean topLevel = type.getNestingKind() == NestingKind.TOP_LEVEL;
    int prominence =
        (topLevel && type.getModifiers().contains(Modifier.PUBLIC) ? 8 : 0)
            + (name.equals(unit.draft().stem()) ? 4 : 0)
            + (name.equals("Solution") || name.equals("Main") ? 2 : 0)
            + (topLevel ? 1 : 0);
    String obstacle = obstacle(method, type);
    return new MainMethod(
        elements.getBinaryName(type).toString(),
        unit.draft().isNeighbour(),
        prominence,
        obstacle,
        unit.draft().locate(obstacle.isEmpty() ? 0 : unit.start(path.getLeaf()), obstacle));
  }

  private static String obstacle(ExecutableElement method, TypeElement type) {
    Set<Modifier> modifiers = method.getModifiers();
    boolean takesArguments = takesArguments(method);
    boolean isStatic = modifiers.contains(Modifier.STATIC);
    if (method.getReturnType().getKind() != TypeKind.VOID
        || modifiers.contains(Modifier.PRIVATE)
        || !(takesArguments || method.getParameters().isEmpty())) {
      return "this main cannot start a program. Declare it as " + CLASSIC;
    } else if (isStatic && takesArguments && modifiers.contains(Modifier.PUBLIC)) {
      return "";
    } else if (!INSTANCE_MAINS) {
      return NewerJava.needs("this form of main", 25) + ". Declare it as " + CLASSIC;
    }
    return isStatic || canBeMade(type)
        ? ""
        : "an instance main needs a class that can be made without arguments. Declare it as "
            + CLASSIC;
  }

  private static boolean takesArguments(ExecutableElement method) {
    return method.getParameters().size() == 1
        && method.getParameters().get(0).asType() instanceof ArrayType array
        && array.getComponentType() instanceof DeclaredType element
        && element.asElement().toString().equals("java.lang.String");
  }

  private static boolean canBeMade(TypeElement type) {
    Set<Modifier> modifiers = type.getModifiers();
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    return !modifiers.contains(Modifier.ABSTRACT)
        && (type.getNestingKind() == NestingKind.TOP_LEVEL || modifiers.contains(Modifier.STATIC))
        && constructors.stream()
            .anyMatch(
                constructor ->
                    constructor.getParameters().isEmpty()
                        && !constructor.getModifiers().contains(Modifier.PRIVATE));
  }
}
