package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import grundy.testing.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The problem's answer is 42, and each program prints the resource that it names. */
@Slow
class ResourcesTest {
  @TempDir Path folder;

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private static String printing(String name) {
    return """
           class Main {
             public static void main(String[] args) throws Exception {
               System.in.read();
               var file = java.nio.file.Path.of(Main.class.getResource(%s).toURI());
               System.out.println(java.nio.file.Files.readString(file));
             }
           }
           """
        .formatted(name);
  }

  private JsonNode grade(String path) throws IOException {
    return Invocation.run(folder, "grade", "./p", path, "--json").json();
  }

  @BeforeEach
  void setProblem() throws IOException {
    write("p/1.in", "1\n");
    write("p/1.ans", "42\n");
  }

  @Test
  void aProjectAndItsLoneFileFindTheirResource() throws IOException {
    write("app/src/main/java/a/b/Main.java", "package a.b;\n" + printing("\"/data/n.txt\""));
    write("app/src/main/resources/data/n.txt", "42");
    assertThat(grade("app").get("verdict").asText()).isEqualTo("AC");
    assertThat(grade("app/src/main/java/a/b/Main.java").get("verdict").asText()).isEqualTo("AC");
  }

  @Test
  void anAnswerBesideTheSourceIsNoResource() throws IOException {
    write("p/Main.java", printing("\"1.ans\""));
    for (String path : new String[] {"p", "p/Main.java"}) {
      JsonNode result = grade(path);
      assertThat(result.get("verdict").asText()).isEqualTo("RE");
      assertThat(result.get("adaptations").toString()).contains("1.ans was left out");
    }
  }

  @Test
  void inABatchEachPersonHasTheirOwnAlone() throws IOException {
    write("class/ann/Main.java", printing("\"n\" + args.length + \".txt\""));
    write("class/ann/n0.txt", "42");
    write("class/cy.java", printing("\"ann/n0.txt\""));
    new Zips()
        .with("src/Main.java", "package flat;\n" + printing("\"n.txt\""))
        .with("src/n.txt", "42")
        .write(folder.resolve("class/bob.zip"));
    String[] batch = {"batch", "./p", "class", "--out", "o", "--sandbox", "off", "--json"};
    assertThat(Invocation.run(folder, batch).json().get("submissions"))
        .extracting(each -> each.get("verdict").asText())
        .containsExactly("AC", "AC", "RE");

    Files.delete(folder.resolve("class/bob.zip"));
    write("p/2.in", "2\n");
    write("p/2.ans", "42\n");
    assertThat(Invocation.run(folder, batch).json().at("/submissions/1/verdict").asText())
        .as("kept work is graded again with its resource")
        .isEqualTo("AC");
  }
}
