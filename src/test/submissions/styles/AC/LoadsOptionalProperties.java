import java.io.*;
import java.util.*;

public class LoadsOptionalProperties {
    private static final System.Logger LOG = System.getLogger("nim");

    private static Properties loadSettings() throws IOException {
        Properties settings = new Properties();
        try (InputStream stream = LoadsOptionalProperties.class.getResourceAsStream("/nim.properties")) {
            if (stream != null) settings.load(stream);
        }
        return settings;
    }

    public static void main(String[] args) throws IOException {
        boolean verbose = Boolean.parseBoolean(loadSettings().getProperty("verbose", "false"));
        LOG.log(System.Logger.Level.DEBUG, "Run {0}", UUID.randomUUID());
        try (Scanner scanner = new Scanner(System.in); Formatter output = new Formatter(System.out)) {
            for (int g = scanner.nextInt(); g > 0; g--) {
                int sum = 0;
                for (int n = scanner.nextInt(); n > 0; n--) sum ^= scanner.nextInt();
                if (verbose) LOG.log(System.Logger.Level.INFO, "Sum {0}", sum);
                output.format("%s%n", sum == 0 ? "Second" : "First");
            }
        }
    }
}
