// flags: -Dgiven=12 -Xmx32m
// status: 7
import static probe.Probe.show;

/** Properties, boxes, clocks, memory figures and exit. */
public class SystemServices {
    public static void main(String[] args) {
        show("given", () -> Integer.getInteger("given") + System.getProperty("absent", " default"));
        show("set", () -> System.setProperty("given", "true") + Boolean.getBoolean("given"));
        show("clear", () -> System.clearProperty("given") + System.getProperty("given"));
        show("empty key", () -> System.getProperty(""));
        show("null key", () -> System.getProperty(null));
        show("environment", () -> System.getenv("KVM_SURELY_NOT_SET"));
        show("shared", () -> Integer.valueOf(-128) == Integer.valueOf(-128) && Long.valueOf(127) == Long.valueOf(127));
        show("equal", () -> Double.valueOf(Double.NaN).equals(Double.NaN) + " " + Float.valueOf(0f).equals(-0f));
        show("parse null", () -> Integer.parseInt(null));
        for (String text : new String[] {" ", " 1x ", "1..", "0x1"}) {
            show("parse", () -> Double.parseDouble(text));
        }
        show("clock", () -> System.nanoTime() - System.nanoTime() <= 0 && System.currentTimeMillis() > 1.6e12);
        Runtime runtime = Runtime.getRuntime();
        show("memory", () -> runtime.freeMemory() <= runtime.totalMemory() && runtime.maxMemory() <= 32 << 20);
        try {
            System.exit(7);
        } finally {
            System.out.println("exit returned");
        }
    }
}
