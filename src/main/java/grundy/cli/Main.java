package grundy.cli;

/** The entry point of the jar, and the only supported Java API. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Cli.run(Console.ofThisProcess(), args));
  }
}
