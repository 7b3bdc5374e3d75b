package grundy.formats.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code constants} of problem.yaml, which a package's files name as {@code {{name}}}. */
public record Constants(Map<String, String> values) {
  public static final Constants NONE = new Constants(Map.of());

  private static final Pattern MENTION = Pattern.compile("\\{\\{([^{}]++)}}");

  public static Constants of(Settings constants) {
    Map<String, String> values = new HashMap<>();
    for (String name : constants.keys()) {
      if (constants.isMap(name)) {
        Settings variants = constants.map(name);
        for (String variant : variants.keys()) {
          values.put(name + "." + variant, variants.text(variant).orElseThrow());
        }
        variants.text("value").ifPresent(value -> values.put(name, value));
      } else {
        String value = constants.text(name).orElseThrow();
        values.put(name, value);
        values.put(name + ".value", value);
      }
    }
    return new Constants(values);
  }

  /** In one pass, so that constants that name each other cannot multiply. */
  public String fillIn(String text) {
    return values.isEmpty()
        ? text
        : MENTION
            .matcher(text)
            .replaceAll(
                name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), name.group())));
  }

  /** Keeps every other byte as it is, since the file's encoding is not known. */
  public byte[] fillIn(byte[] bytes) {
    Map<String, String> asBytes = new HashMap<>();
    values.forEach(
        (name, value) -> asBytes.put(name, new String(value.getBytes(UTF_8), ISO_8859_1)));
    return new Constants(asBytes).fillIn(new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1);
  }
}
