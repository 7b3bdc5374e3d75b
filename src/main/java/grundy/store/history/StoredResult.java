package grundy.store.history;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a result that any release stored. An unknown field is passed over, a missing one becomes
 * empty, and an optional part that cannot be understood, such as a new kind of picture, is dropped.
 */
final class StoredResult {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private StoredResult() {}

  /** Null if the text is no result at all. */
  static @Nullable GradeResult read(String json) {
    try {
      JsonNode tree = fit(MAPPER.readTree(json), GradeResult.class);
      return tree == null ? null : MAPPER.treeToValue(tree, GradeResult.class);
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  static Map<String, Object> fieldsOf(GradeResult result) {
    try {
      return MAPPER.readValue(
          Json.write(result), new TypeReference<LinkedHashMap<String, Object>>() {});
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The node in the shape of the type, or null if it cannot take that shape. */
  private static @Nullable JsonNode fit(JsonNode node, Type type) {
    if (type instanceof ParameterizedType container) {
      return container.getRawType() == Map.class
          ? (node.isObject() ? node : MAPPER.createObjectNode())
          : fitList(node, container.getActualTypeArguments()[0]);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isRecord()) {
      return fitRecord(node, plain);
    } else if (plain.isEnum()) {
      boolean known =
          Arrays.stream(plain.getEnumConstants())
              .anyMatch(constant -> ((Enum<?>) constant).name().equals(node.asText()));
      return known ? node : null;
    } else if (plain == String.class && !node.isTextual()) {
      return MAPPER.getNodeFactory().textNode("");
    }
    return node.isMissingNode() ? MAPPER.nullNode() : node;
  }

  private static @Nullable JsonNode fitList(JsonNode items, Type itemType) {
    ArrayNode list = MAPPER.createArrayNode();
    for (JsonNode item : items) {
      JsonNode fitted = fit(item, itemType);
      if (fitted == null) {
        return null;
      }
      list.add(fitted);
    }
    return list;
  }

  private static @Nullable JsonNode fitRecord(JsonNode fields, Class<?> type) {
    ObjectNode record = MAPPER.createObjectNode();
    for (RecordComponent component : type.getRecordComponents()) {
      String name = component.getName();
      boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
      JsonNode fitted =
          optional && !fields.hasNonNull(name)
              ? null
              : fit(fields.path(name), component.getGenericType());
      if (fitted != null) {
        record.set(name, fitted);
      } else if (!optional) {
        return null;
      }
    }
    return record;
  }
}
