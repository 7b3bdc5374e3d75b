package grundy.engine.run;

/** The values of {@code --sandbox}. */
public enum SandboxMode {
  AUTO,
  REQUIRED,
  OFF
}
