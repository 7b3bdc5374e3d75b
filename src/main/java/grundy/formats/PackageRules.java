package grundy.formats;

import java.util.Map;

/** What a package has beyond cases, limits and a checker. */
public record PackageRules(Map<String, String> includedSources, Examples examples) {}
