package grundy.io.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.testing.Zips;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipTest {
  private static final ZipLimits LIMITS = new ZipLimits(20, 1);

  @TempDir Path folder;
  @TempDir Path temporary;

  private UnpackedZip unpack(byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("a.zip"), bytes);
    return UnpackedZip.unpack(
        file, "a.zip", LIMITS, Map.of("TMPDIR", temporary.toString()), Encoding.DETECT);
  }

  private void assertRefused(byte[] bytes, String... words) {
    assertThatThrownBy(() -> unpack(bytes))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageStartingWith("a.zip ")
        .hasMessageContainingAll(words);
    assertThat(temporary).isEmptyDirectory();
  }

  /** Overwrites a field of the first record of the directory. */
  private static byte[] patched(byte[] zip, int offset, int value) {
    int record = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(record + offset, value);
    return zip;
  }

  @Test
  void unpacksAndLeavesNothingBehind() throws IOException {
    Zips zip = new Zips().with("/", "").with("./data\\1.in", "1").with(".timelimit", "2");
    try (UnpackedZip unpacked = unpack(zip.with("__MACOSX/._1.in", "x").with("e\\", "").bytes())) {
      assertThat(unpacked.folder().resolve("data/1.in")).hasContent("1");
      assertThat(unpacked.folder().toFile().list()).containsOnly("data", ".timelimit", "e");
      assertThat(unpacked.folder().resolve("e")).isDirectory();
    }
    assertThat(temporary).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "a/../../x", "..\\x", "/top/x", "C:\\x"})
  void refusesAnEntryThatWouldEscape(String name) throws IOException {
    assertRefused(new Zips().with(name, "x").bytes(), name.replace('\\', '/'), "escape");
  }

  @Test
  void namesInACodePageComeOutRightOrAtLeastStayApart() throws IOException {
    // The second byte of 十 is a backslash.
    byte[] bytes =
        new Zips()
            .namesIn(Charset.forName("Shift_JIS"))
            .with("試験三/Solution.java", "")
            .with("十試一/Solution.java", "")
            .with("十試二/Solution.java", "")
            .bytes();
    for (Encoding encoding : new Encoding[] {Encoding.DETECT, Encoding.named("Shift_JIS")}) {
      try (Zip zip = Zip.of(bytes, "a.zip", LIMITS, encoding)) {
        assertThat(zip.entries())
            .extracting(Zip.Entry::name)
            .containsExactly("十試一/Solution.java", "十試二/Solution.java", "試験三/Solution.java");
      }
    }
    try (Zip zip = Zip.of(bytes, "a.zip", LIMITS, Encoding.named("windows-1252"))) {
      assertThat(zip.entries())
          .extracting(entry -> entry.name().substring(0, entry.name().indexOf('/')))
          .hasSize(3)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void readsNamesInEitherEncoding() throws IOException {
    for (Zips zip :
        new Zips[] {
          new Zips().namesIn(Charset.forName("IBM437")).with("Zoë", ""),
          new Zips().namesIn(UTF_8).with("Zoë", ""),
          new Zips().with("Zoe\u0308", "")
        }) {
      try (Zip opened = Zip.of(zip.bytes(), "a.zip", LIMITS, Encoding.DETECT)) {
        assertThat(opened.entries()).extracting(Zip.Entry::name).containsExactly("Zoë");
      }
    }
  }

  @Test
  void copiesLinksThatStayInside() throws IOException {
    Zips zip = new Zips().with("a/1.in", "1").link("b/2.in", "../a/1.in").link("c", "b");
    try (UnpackedZip unpacked = unpack(zip.bytes())) {
      assertThat(unpacked.folder().resolve("c/2.in")).hasContent("1");
      assertThat(Files.isSymbolicLink(unpacked.folder().resolve("c"))).isFalse();
    }
  }

  @Test
  void refusesOtherLinks() throws IOException {
    assertRefused(new Zips().link("a", "../x").bytes(), "'a'", "leads out");
    assertRefused(new Zips().link("a", folder.toString()).bytes(), "'a'", "leads out");
    assertRefused(new Zips().link("a", "b").link("b", "a").bytes(), "leads to no file");
    assertRefused(new Zips().with("a", new byte[600_000]).link("b", "a").bytes(), "1 MiB");
  }

  @Test
  void refusesTwoThingsOfOneName() throws IOException {
    assertRefused(new Zips().with("a/b", "1").with("a\\b", "2").bytes(), "'a/b' twice");
    assertRefused(new Zips().link("a", "c").with("a/b", "2").bytes(), "'a' twice");
  }

  @Test
  void refusesNamesThatNoFileCanHave() throws IOException {
    assertRefused(new Zips().with("a\0b", "").bytes(), "a<U+0000>b", "cannot keep");
    assertRefused(new Zips().with("a".repeat(300), "").bytes(), "cannot keep");
  }

  @Test
  void refusesSizeDeclaredOrNot() throws IOException {
    byte[] large = new Zips().with("zeros", new byte[2 << 20]).bytes();
    assertRefused(large, "more than 1 MiB", "'zeros'");
    assertRefused(patched(large, 24, 10), "'zeros' is larger than it declares");
  }

  @Test
  void refusesTooManyEntriesBeforeLoadingThemAll() throws IOException {
    assertRefused(emptyFiles(21), "more than 20 files");
    assertRefused(emptyFiles(100), "more than 20 files");
    unpack(emptyFiles(20)).close();
    CountingChannel channel =
        new CountingChannel(new SeekableInMemoryByteChannel(emptyFiles(100)), 20);
    assertThatThrownBy(() -> ZipFile.builder().setSeekableByteChannel(channel).get())
        .isInstanceOf(CountingChannel.TooManyEntriesException.class);
  }

  private static byte[] emptyFiles(int count) throws IOException {
    Zips zip = new Zips();
    for (int each = 0; each < count; each++) {
      zip.with("f" + each, "");
    }
    return zip.bytes();
  }

  @Test
  void refusesEncryptedAndDamagedArchives() throws IOException {
    byte[] whole = new Zips().with("a", "some text").bytes();
    assertRefused(patched(whole.clone(), 8, 1), "encrypted", "'a'");
    assertRefused(patched(whole.clone(), 8, 14 << 16), "unusual method");
    assertRefused(patched(whole.clone(), 16, 0), "'a' fails its checksum");
    assertRefused(Arrays.copyOf(whole, whole.length - 30), "cut short");
    assertRefused(new byte[0], "not a ZIP");
  }

  @Test
  void damageAnywhereIsRefusedOrHarmless() throws IOException {
    String text = "class A {} ".repeat(20);
    byte[] whole = new Zips().with("a", text).bytes();
    Random random = new Random(1);
    for (int at = 0; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] = (byte) random.nextInt();
      try (Zip zip = Zip.of(damaged, "a.zip", LIMITS, Encoding.DETECT)) {
        zip.entries().forEach(entry -> assertThat(zip.read(entry)).asString(UTF_8).isEqualTo(text));
      } catch (UnusableInputException refused) {
        assertThat(refused).hasMessageStartingWith("a.zip ");
      }
    }
  }

  @Test
  void knowsLitter() {
    assertThat(new String[] {"__MACOSX/a", "a/.git/b", "A.class", "1.in~", "#1.in#", "Thumbs.db"})
        .allMatch(JunkFiles::is);
    assertThat(new String[] {"a/B.java", "#1 Ann/A.java", "classes/1.in"}).noneMatch(JunkFiles::is);
  }
}
