package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a program uses what its problem forbids. It reads the trees once the compiler has
 * resolved their names. Class files would also hold what the compiler adds, such as a StringBuilder
 * for each + on strings.
 */
final class ForbiddenUses {
  private static final Pattern OF_JDK = Pattern.compile("(javax?|jdk)\\..*");

  /** A class, or its members of one name. */
  private record Ban(String name, TypeElement type, @Nullable String member) {}

  /** {@code receivers} are the types that a member is looked up in. */
  private record Use(Unit unit, Tree tree, Element element, List<TypeMirror> receivers) {}

  private final Elements elements;
  private final Types types;
  private final List<Use> uses = new ArrayList<>();

  private ForbiddenUses(JavacRun analyzed, List<Unit> units) {
    this.elements = analyzed.elements();
    this.types = analyzed.types();
    units.forEach(unit -> new UseScanner(unit).scan(unit.tree(), true));
  }

  /** One error for each line and name, up to {@code most}, in the order of the text. */
  static List<SourceMessage> in(
      JavacRun analyzed, List<Unit> units, List<String> forbidden, int most) {
    return forbidden.isEmpty()
        ? List.of()
        : new ForbiddenUses(analyzed, units).find(forbidden, most);
  }

  private List<SourceMessage> find(List<String> forbidden, int most) {
    List<Ban> bans = forbidden.stream().map(this::ban).toList();
    List<Ban> ofCreated = bans.stream().filter(ban -> isCreated(ban.type())).toList();
    Map<String, SourceMessage> errors = new LinkedHashMap<>();
    for (Use use : uses) {
      for (Ban ban : bans) {
        if (errors.size() < most && breaks(use, ban, ofCreated.contains(ban))) {
          SourceMessage error = error(use, ban);
          errors.putIfAbsent(error.file() + ":" + error.line() + " " + ban.name(), error);
        }
      }
    }
    return List.copyOf(errors.values());
  }

  private Ban ban(String name) {
    TypeElement type = elements.getTypeElement(name);
    int dot = name.lastIndexOf('.');
    return type != null
        ? new Ban(name, type, null)
        : new Ban(name, elements.getTypeElement(name.substring(0, dot)), name.substring(dot + 1));
  }

  private boolean breaks(Use use, Ban ban, boolean isCreated) {
    TypeElement owner = classOf(use.element());
    if (owner == null || !OF_JDK.matcher(owner.getQualifiedName()).matches()) {
      return false;
    } else if (ban.member() == null) {
      return owner.getQualifiedName().toString().startsWith(ban.name() + ".")
          || (bindsSubtypes(ban.type())
              ? is(owner.asType(), ban.type())
              : owner.equals(ban.type()));
    } else if (!use.element().getSimpleName().contentEquals(ban.member())) {
      return false;
    }
    // The list.sort of a List is the ArrayList's, in a program that makes one.
    boolean mayReach =
        isCreated
            && !use.element().getModifiers().contains(Modifier.STATIC)
            && !owner.getQualifiedName().contentEquals("java.lang.Object");
    return is(owner.asType(), ban.type())
        || use.receivers().stream()
            .anyMatch(
                receiver ->
                    is(receiver, ban.type())
                        || (mayReach && types.isSubtype(erased(ban.type()), receiver)));
  }

  /** A TreeMap is a Map, but a ban on Iterator is not meant for Scanner, which is one too. */
  private boolean bindsSubtypes(TypeElement type) {
    return !type.getKind().isInterface()
        || Stream.of("java.util.Collection", "java.util.Map")
            .anyMatch(root -> is(type.asType(), elements.getTypeElement(root)));
  }

  private boolean isCreated(TypeElement type) {
    return uses.stream()
        .anyMatch(use -> use.element() instanceof TypeElement named && is(named.asType(), type));
  }

  private boolean is(TypeMirror type, TypeElement other) {
    return types.isSubtype(types.erasure(type), erased(other));
  }

  private TypeMirror erased(TypeElement type) {
    return types.erasure(type.asType());
  }

  private static @Nullable TypeElement classOf(Element element) {
    Element holder = element instanceof TypeElement ? element : element.getEnclosingElement();
    return holder instanceof TypeElement type ? type : null;
  }

  private static SourceMessage error(Use use, Ban ban) {
    String written = use.element().getSimpleName().toString();
    String through =
        ban.name().endsWith("." + written) || use.element().getKind() == ElementKind.CONSTRUCTOR
            ? ""
            : ", and so " + written;
    // A chain of calls starts lines above its last name.
    int place =
        Math.max(use.unit().start(use.tree()), use.unit().end(use.tree()) - written.length());
    return use.unit().draft().locate(place, "this problem forbids " + ban.name() + through);
  }

  /** Collects the names that the user wrote. An import alone uses nothing. */
  private final class UseScanner extends TreePathScanner<Boolean, Boolean> {
    private final Unit unit;

    UseScanner(Unit unit) {
      this.unit = unit;
    }

    @Override
    public Boolean visitImport(ImportTree tree, Boolean unused) {
      return true;
    }

    @Override
    public Boolean visitIdentifier(IdentifierTree tree, Boolean unused) {
      return add(null);
    }

    @Override
    public Boolean visitMemberSelect(MemberSelectTree tree, Boolean unused) {
      super.visitMemberSelect(tree, unused);
      return add(tree.getExpression());
    }

    @Override
    public Boolean visitMemberReference(MemberReferenceTree tree, Boolean unused) {
      super.visitMemberReference(tree, unused);
      return add(tree.getQualifierExpression());
    }

    private boolean add(@Nullable Tree qualifier) {
      TreePath path = getCurrentPath();
      Element element = unit.trees().getElement(path);
      // What the compiler has put in, such as the type of a var, has no place in the text.
      if (element == null || unit.end(path.getLeaf()) < 0) {
        return false;
      }
      List<TypeMirror> receivers = new ArrayList<>();
      if (element instanceof ExecutableElement && qualifier != null) {
        TypeMirror type = unit.trees().getTypeMirror(new TreePath(path, qualifier));
        receivers.add(types.erasure(type));
      } else if (element instanceof ExecutableElement) {
        for (TreePath around = path; around != null; around = around.getParentPath()) {
          if (around.getLeaf() instanceof ClassTree) {
            receivers.add(types.erasure(unit.trees().getElement(around).asType()));
          }
        }
      }
      return uses.add(new Use(unit, path.getLeaf(), element, receivers));
    }
  }
}
