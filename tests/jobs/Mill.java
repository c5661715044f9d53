// library: libslf4j-java slf4j-api.jar
// library: libslf4j-java slf4j-simple.jar
// no-rom: it has no keep-rules
import org.slf4j.LoggerFactory;

/** Logs through SLF4J's simple binding, which system properties configure. */
public class Mill {
    public static void main(String[] args) throws Exception {
        System.setProperty("org.slf4j.simpleLogger.logFile", "System.out");
        System.setProperty("org.slf4j.simpleLogger.log.mill.stones", "debug");
        var mill = LoggerFactory.getLogger("mill");
        var stones = LoggerFactory.getLogger("mill.stones");
        mill.info("{} sacks of {}", 12, new String[] {"rye", "spelt"});
        mill.debug("below the level of this logger");
        var miller = new Thread(() -> stones.debug("gap {} mm, and a literal \\{}", 0.4), "miller");
        miller.start();
        miller.join();
        var jam = new IllegalStateException("the hopper is empty");
        jam.setStackTrace(new StackTraceElement[] {new StackTraceElement("mill.Hopper", "feed", "Hopper.java", 7)});
        mill.warn("stopped after {} sacks", 9, jam);
    }
}
