package grundy.store.cache;

/** 64-bit FNV-1a, for keys. The JDK's digests take longer to load than a case takes to run. */
final class Hash {
  private Hash() {}

  static long of(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return hash;
  }
}
