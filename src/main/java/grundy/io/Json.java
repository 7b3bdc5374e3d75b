package grundy.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes records, lists, maps, enums, strings, numbers and booleans, with Jackson's streaming half
 * alone. Starting its object mapper adds 8% to the CPU time of a cold grade (127 ms to 1,650), and
 * jackson-jr would turn a record's helper methods into fields of the published JSON.
 */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();
  private static final ClassValue<Method[]> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> type) {
          RecordComponent[] components = type.getRecordComponents();
          Method[] accessors = new Method[components.length];
          for (int i = 0; i < accessors.length; i++) {
            accessors[i] = components[i].getAccessor();
            accessors[i].setAccessible(true);
          }
          return accessors;
        }
      };

  /** A value for this process alone, which is left out as a null is. */
  public interface Unwritten {}

  private Json() {}

  public static String write(Object value) {
    StringWriter text = new StringWriter();
    try {
      write(value, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /**
   * Writes ASCII only, so that no control in a user's text reaches a terminal. Nulls are left out.
   */
  public static void write(Object value, Writer destination) throws IOException {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("");
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    try (JsonGenerator out = FACTORY.createGenerator(destination)) {
      out.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      out.setHighestNonEscapedChar('~');
      out.setPrettyPrinter(
          new DefaultPrettyPrinter(separators)
              .withObjectIndenter(indenter)
              .withArrayIndenter(indenter));
      emit(value, out);
    }
  }

  /** Reads a record, passing over fields that a later release added. */
  public static <T> T read(String json, Class<T> type) throws JsonProcessingException {
    return reader().forType(type).readValue(json);
  }

  /** Slow to start, so nothing on the way of a plain {@code grade} may call it. */
  public static ObjectReader reader() {
    return Mapper.READER;
  }

  /** A record's components by name and in order, without those that are null. */
  public static Map<String, Object> fields(Record value) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Method accessor : ACCESSORS.get(value.getClass())) {
      Object component = component(value, accessor);
      if (component != null && !(component instanceof Unwritten)) {
        fields.put(accessor.getName(), component);
      }
    }
    return fields;
  }

  private static void emit(Object value, JsonGenerator out) throws IOException {
    if (value instanceof Record components) {
      emit(fields(components), out);
    } else if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        emitField(entry.getKey().toString(), entry.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        emit(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Enum<?> constant) {
      out.writeString(constant.name());
    } else {
      out.writeObject(value);
    }
  }

  private static void emitField(String name, @Nullable Object value, JsonGenerator out)
      throws IOException {
    if (value != null) {
      out.writeFieldName(name);
      emit(value, out);
    }
  }

  private static @Nullable Object component(Object value, Method accessor) {
    try {
      return accessor.invoke(value);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read " + accessor, e);
    }
  }

  private static final class Mapper {
    static final ObjectReader READER =
        new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).reader();
  }
}
