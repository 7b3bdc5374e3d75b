/**
 * Starts, confines, measures and kills JVMs and tools. It reports facts, never verdicts.
 *
 * <p>On Linux a run is this chain, of which {@code setpriv} (for root only) and {@code bwrap} are
 * there when the run is confined:
 *
 * <pre>judge -> setsid -> setpriv -> bwrap -> prlimit -> sh -> java Child -> the program</pre>
 *
 * <p>The shell outlives the JVM. It prints the JVM's exit status and then waits, so that the judge
 * can still read the CPU time of all its children in /proc. In the sandbox it is process 1, and
 * takes every other process with it when it ends.
 *
 * <p>The program's standard input and output are files in the JVM's own folder, so a program never
 * waits for the judge and the judge holds none of its output. Standard error is a pipe, of which
 * the start is kept. A Unix socket carries the few messages of {@link
 * grundy.engine.run.child.Protocol}; unlike a pipe, it cannot be opened again through /proc. The
 * child halts when that socket closes, which covers a judge that was killed.
 *
 * <p>The judge owns the clock: {@link grundy.engine.run.RunMonitor} samples the processes from
 * outside, and the thread that asked for the run kills them. {@link grundy.engine.run.Workspace}
 * ends whatever is left when the judge does.
 *
 * <p>Any program is an {@link grundy.engine.run.Executable}, whose {@link grundy.engine.run.Runner}
 * gives {@link grundy.engine.run.RunFacts}. {@link grundy.engine.run.SharingPolicy} decides when
 * the runs of a program may share a JVM, and a {@link grundy.engine.run.KeptJvm} takes a JVM from
 * one of a person's programs to the next.
 */
@NullMarked
package grundy.engine.run;

import org.jspecify.annotations.NullMarked;
