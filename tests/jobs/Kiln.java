// library: liblogback-java logback-classic.jar
// library: liblogback-java logback-core.jar
// library: libslf4j-java slf4j-api.jar
// input: logback.xml
// no-rom: it has no keep-rules
import java.io.BufferedReader;
import java.io.FileReader;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Logs to the console and to a file, as an XML configuration says. */
public class Kiln {
    public static void main(String[] args) throws Exception {
        System.setProperty("logback.configurationFile", "logback.xml");
        var kiln = LoggerFactory.getLogger("pottery.kiln");
        var sensor = LoggerFactory.getLogger("pottery.kiln.sensor");
        MDC.put("batch", "mugs");
        for (int minute = 1; minute <= 3000; minute++) {
            kiln.debug("below the level of this logger");
            sensor.debug("minute {}: {} degrees", minute, 20 + minute / 3);
            if (minute % 1000 == 0) sensor.info("reached {} degrees", 20 + minute / 3);
        }
        kiln.error("firing stopped", new IllegalStateException("the door is open"));
        try (var in = new BufferedReader(new FileReader("kiln.log"))) {
            var lines = in.lines().map(line -> line.split(" ", 3)[2]).toList();
            System.out.printf("kiln.log: %d lines, hash %08x%n", lines.size(), lines.hashCode());
        }
    }
}
