import java.lang.management.ManagementFactory;
import java.text.NumberFormat;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;

public class ReportsCpuTime {
    static void stats() {
        long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        System.err.println("cpu " + TimeUnit.NANOSECONDS.toMillis(cpu) + " ms, heap " + NumberFormat.getInstance().format(heap));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int g = in.nextInt(); g > 0; g--) {
            int x = 0;
            for (int n = in.nextInt(); n > 0; n--) x ^= in.nextInt();
            System.out.println(x == 0 ? "Second" : "First");
        }
        stats();
    }
}
