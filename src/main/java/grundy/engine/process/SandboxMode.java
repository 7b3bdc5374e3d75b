package grundy.engine.process;

/** The values of {@code --sandbox}. */
public enum SandboxMode {
  AUTO,
  REQUIRED,
  OFF
}
