package grundy.store.history;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.node.ObjectNode;
import grundy.engine.judge.GradeResult;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a result that any release stored. An unknown field is passed over, a missing text or list
 * is empty, and a picture of an unknown kind is dropped.
 */
final class StoredResult {
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setAnnotationIntrospector(new NullOnlyIfNullable());

  private StoredResult() {}

  /** Null if the text is no result at all. */
  static @Nullable GradeResult read(String json) {
    try {
      JsonNode tree = MAPPER.readTree(json);
      try {
        return MAPPER.treeToValue(tree, GradeResult.class);
      } catch (InvalidFormatException unknownConstant) {
        if (tree.path("counterexample") instanceof ObjectNode example) {
          example.remove("picture");
        }
        return MAPPER.treeToValue(tree, GradeResult.class);
      }
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  /** Tells Jackson what JSpecify says of a record's components. */
  private static final class NullOnlyIfNullable extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      if (member instanceof AnnotatedParameter parameter
          && parameter.getDeclaringClass().isRecord()) {
        RecordComponent component =
            parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
        Class<?> type = component.getType();
        if (!type.isPrimitive()
            && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          boolean canBeEmpty = type == String.class || type == List.class;
          return JsonSetter.Value.forValueNulls(canBeEmpty ? Nulls.AS_EMPTY : Nulls.FAIL);
        }
      }
      return super.findSetterInfo(member);
    }
  }
}
