package grundy.engine.process;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The seccomp program that bubblewrap installs. It denies the system calls that reach far into the
 * kernel and that no solution needs. A denied call fails with ENOSYS, as on an older kernel, so the
 * C library falls back by itself.
 */
public final class SystemCallFilter {
  /** Each with its number on x86-64 and on AArch64, or -1 where there is none. */
  private static final String DENIED =
      """
      ptrace 101 117, process_vm_readv 310 270, process_vm_writev 311 271, kcmp 312 272,
      mount 165 40, umount2 166 39, pivot_root 155 41, chroot 161 51, unshare 272 97, setns 308 268,
      add_key 248 217, request_key 249 218, keyctl 250 219, bpf 321 280, perf_event_open 298 241,
      userfaultfd 323 282, fanotify_init 300 262, name_to_handle_at 303 264, open_by_handle_at 304 265,
      init_module 175 105, finit_module 313 273, delete_module 176 106, kexec_load 246 104,
      kexec_file_load 320 294, reboot 169 142, swapon 167 224, swapoff 168 225, acct 163 89,
      quotactl 179 60, syslog 103 116, personality 135 92, vmsplice 278 75, io_setup 206 0,
      migrate_pages 256 238, move_pages 279 239, modify_ldt 154 -1, iopl 172 -1, ioperm 173 -1""";

  /**
   * From here the numbers are the same everywhere: io_uring, the new mount calls, clone3, and what
   * comes later.
   */
  private static final int FIRST_RECENT = 424;

  private static final int CLOSE_RANGE = 436;
  private static final int FACCESSAT2 = 439;
  private static final int CLONE_NEW_NAMESPACES = 0x7E020000;
  private static final List<Integer> UNIX_AND_IP_SOCKETS = List.of(1, 2, 10);

  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;
  private static final int ALLOW = 0x7fff0000;
  private static final int ENOSYS = 0x00050026;

  /** Offsets in the kernel's seccomp_data. */
  private static final int NUMBER = 0;

  private static final int ARCHITECTURE = 4;
  private static final int FIRST_ARGUMENT = 16;

  private record Architecture(int audit, int column, int cloneCall, int socketCall) {}

  private static final Map<String, Architecture> KNOWN =
      Map.of(
          "amd64", new Architecture(0xC000003E, 1, 56, 41),
          "aarch64", new Architecture(0xC00000B7, 2, 220, 198));

  private final ByteBuffer code = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

  /** Nothing on a processor whose numbers are not known here. */
  public static Optional<byte[]> forThisMachine() {
    return Optional.ofNullable(KNOWN.get(System.getProperty("os.arch")))
        .map(new SystemCallFilter()::compile);
  }

  private byte[] compile(Architecture architecture) {
    add(LOAD, 0, 0, ARCHITECTURE);
    add(IF_EQUAL, 1, 0, architecture.audit());
    add(RETURN, 0, 0, ENOSYS);
    add(LOAD, 0, 0, NUMBER);
    returnIf(IF_EQUAL, CLOSE_RANGE, ALLOW);
    returnIf(IF_EQUAL, FACCESSAT2, ALLOW);
    returnIf(IF_AT_LEAST, FIRST_RECENT, ENOSYS);
    for (String call : DENIED.split(",", -1)) {
      returnIf(
          IF_EQUAL, Integer.parseInt(call.strip().split(" ", -1)[architecture.column()]), ENOSYS);
    }
    add(IF_EQUAL, 0, 4, architecture.cloneCall());
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    returnIf(IF_ANY_BIT, CLONE_NEW_NAMESPACES, ENOSYS);
    add(RETURN, 0, 0, ALLOW);
    add(IF_EQUAL, 1, 0, architecture.socketCall());
    add(RETURN, 0, 0, ALLOW);
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    UNIX_AND_IP_SOCKETS.forEach(family -> returnIf(IF_EQUAL, family, ALLOW));
    add(RETURN, 0, 0, ENOSYS);
    return Arrays.copyOf(code.array(), code.position());
  }

  private void returnIf(int test, int value, int result) {
    add(test, 0, 1, value);
    add(RETURN, 0, 0, result);
  }

  /** A test skips so many instructions if it holds, and so many if it does not. */
  private void add(int operation, int ifTrue, int ifFalse, int value) {
    code.putShort((short) operation).put((byte) ifTrue).put((byte) ifFalse).putInt(value);
  }
}
