package grundy.engine.compile.child;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.child.EntryPoint.Host;
import grundy.engine.compile.child.EntryPoint.MethodCall;
import grundy.engine.compile.javac.Unit;
import grundy.problem.MethodForm;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * A method that might be graded alone.
 *
 * @param signature null when the problem's games do not fit its parameters
 * @param place its line, with the complaint that applies if they do not
 * @param merit more for the likelier of two methods
 */
record MethodCandidate(
    Host host,
    String className,
    String owner,
    String name,
    @Nullable MethodBinding signature,
    SourceMessage place,
    int merit) {

  static MethodCandidate of(Unit unit, TreePath path, Elements elements, MethodForm form) {
    ExecutableElement method = (ExecutableElement) unit.trees().getElement(path);
    TypeElement type = (TypeElement) requireNonNull(method.getEnclosingElement());
    TreePath top = path;
    while (!(top.getParentPath().getLeaf() instanceof CompilationUnitTree)) {
      top = top.getParentPath();
    }
    Host host =
        new Host(
            unit,
            elements.getBinaryName((TypeElement) unit.trees().getElement(top)).toString(),
            unit.end(top.getLeaf()) - 1,
            unit.isCompact());
    String name = method.getSimpleName().toString();
    String packageName = unit.packageName();
    String owner =
        type.getQualifiedName()
            .toString()
            .substring(packageName.isEmpty() ? 0 : packageName.length() + 1);
    MethodBinding signature = MethodBinding.fit(method, form).orElse(null);
    int merit =
        (("." + method.getReturnType()).endsWith("." + form.returnType()) ? 16 : 0)
            + (signature != null && signature.asOnHackerRank() ? 8 : 0)
            + (owner.equals("Result") ? 4 : 0)
            + (owner.equals("Solution") ? 2 : 0)
            + (method.getModifiers().contains(Modifier.PUBLIC) ? 1 : 0);
    String complaint =
        name
            + " does not fit this problem. Declare it as "
            + MethodBinding.describe(form, name)
            + ", where a list may stand for an array";
    SourceMessage place = unit.draft().locate(unit.start(path.getLeaf()), complaint);
    return new MethodCandidate(
        host, elements.getBinaryName(type).toString(), owner, name, signature, place, merit);
  }

  /** The reason opens the sentence that tells the user. */
  MethodCall call(String reason) {
    String shown = host.unit().draft().isWrapped() ? name : owner + "." + name;
    String note =
        reason + " a generated driver read the input and called " + shown + " for each game.";
    return new MethodCall(host, owner, name, requireNonNull(signature), place, note);
  }
}
