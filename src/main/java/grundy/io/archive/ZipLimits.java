package grundy.io.archive;

/** The most that an archive may hold: files and folders, and mebibytes once unpacked. */
public record ZipLimits(int entries, int mebibytes) {
  long bytes() {
    return (long) mebibytes << 20;
  }
}
