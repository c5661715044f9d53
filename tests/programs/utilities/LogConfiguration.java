// no-rom: handlers are named in properties
// no-stress: formats and serialisation allocate much
// stderr: LogConfiguration main
// stderr: WARNING: to the console
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.MemoryHandler;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.logging.XMLFormatter;

public class LogConfiguration {
    public static class Printer extends Handler {
        private final SimpleFormatter formatter = new SimpleFormatter();

        @Override
        public void publish(LogRecord record) {
            if (isLoggable(record)) {
                System.out.println(formatter.format(record).trim());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {
            System.out.println("closed");
        }
    }

    public static class Words extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"greeting", "hello, {0}"}};
        }
    }

    static InputStream lines(String... lines) {
        return new ByteArrayInputStream(String.join("\n", lines).getBytes());
    }

    static LogRecord sample() {
        LogRecord record = new LogRecord(Level.CONFIG, "a < b & c");
        record.setInstant(Instant.ofEpochSecond(1_700_000_000, 1_234_567));
        record.setSequenceNumber(7);
        record.setLongThreadID(5).setLoggerName("sample");
        record.setParameters(new Object[] {1, null});
        return record;
    }

    static void formats() throws Exception {
        show("simple", () -> new SimpleFormatter().format(sample()).replace("\r", ""));
        LogRecord failed = sample();
        failed.setThrown(new IllegalStateException("broken"));
        failed.getThrown().setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "<init>", "B.java", 3)});
        StreamHandler xml = new StreamHandler(System.out, new XMLFormatter());
        xml.setLevel(Level.ALL);
        xml.publish(failed);
        xml.flush();

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(sample());
        }
        LogRecord copy = (LogRecord) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        show("stream", () -> Arrays.hashCode(bytes.toByteArray()));
        show("copy", () -> List.of(copy.getLevel() == Level.CONFIG, copy.getInstant(),
                Arrays.asList(copy.getParameters())));
        for (String name : List.of("FINE", "900", "123", "fine")) {
            show("level", () -> Level.parse(name));
        }
    }

    static void configured() throws Exception {
        LogManager manager = LogManager.getLogManager();
        manager.addConfigurationListener(() -> System.out.println("configured"));
        manager.readConfiguration(lines("handlers=LogConfiguration$Printer", ".level=WARNING", "shop.level=FINER",
                "shop.till.handlers=LogConfiguration$Printer", "shop.till.useParentHandlers=false",
                "java.util.logging.SimpleFormatter.format=%3$s %4$s [%2$s] %5$s"));
        Logger drawer = Logger.getLogger("shop.till.front.drawer");
        show("parent", () -> drawer.getParent().getName() + " " + drawer.getParent().getParent().getLevel());
        Logger front = Logger.getLogger("shop.till.front", "LogConfiguration$Words");
        show("adopted", () -> drawer.getParent() == front);
        drawer.log(Level.FINE, "greeting", "drawer");
        drawer.entering("Till", "open", new Object[] {1, "two"});
        drawer.finest(() -> "too fine");
        Logger.getGlobal().info("too mild");
        Logger.getAnonymousLogger().severe("anonymous");
        System.getLogger("shop").log(System.Logger.Level.DEBUG, "{0} items", 1200);
        show("other bundle", () -> Logger.getLogger("shop.till.front", "Other"));

        manager.updateConfiguration(lines("shop.level=SEVERE"), key -> (old, given) -> given != null ? given : old);
        drawer.warning("now too mild");
        MemoryHandler memory = new MemoryHandler(new Printer(), 2, Level.SEVERE);
        for (Level level : List.of(Level.FINE, Level.CONFIG, Level.INFO, Level.SEVERE)) {
            memory.publish(new LogRecord(level, "kept"));
        }
        manager.reset();
        show("reset", () -> drawer.isLoggable(Level.INFO) + " " + Logger.getLogger("").getHandlers().length);
        manager.readConfiguration(lines("handlers=LogConfiguration$Printer"));
        Logger.getLogger("").getHandlers();
        System.out.println("the handler is closed as the VM ends");
    }

    public static void main(String[] args) throws Exception {
        Logger.getLogger("app").warning("to the console");
        formats();
        configured();
    }
}
