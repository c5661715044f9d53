// no-stress: formats allocate much
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;

public class LogFiles {
    static FileHandler plain(FileHandler handler) {
        handler.setFormatter(new Formatter() {
            @Override
            public String format(LogRecord record) {
                return record.getMessage() + " ";
            }

            @Override
            public String getTail(java.util.logging.Handler unused) {
                return "end";
            }
        });
        return handler;
    }

    static void list() throws Exception {
        String[] names = new File("logs").list();
        Arrays.sort(names);
        for (String name : names) {
            if (name.endsWith(".lck")) {
                System.out.println(name);
                continue;
            }
            try (Scanner words = new Scanner(Path.of("logs", name))) {
                System.out.println(name + " " + words.tokens().toList());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        new File("logs").mkdir();
        FileHandler rotating = plain(new FileHandler("logs/app%g.log", 20, 3));
        FileHandler rival = plain(new FileHandler("logs/app%g.log", 20, 3));
        for (int i = 0; i < 11; i++) {
            rotating.publish(new LogRecord(Level.INFO, "entry" + i));
        }
        rival.publish(new LogRecord(Level.FINE, "rival"));
        list();
        rotating.close();
        rival.close();
        FileHandler appending = plain(new FileHandler("logs/app0.log", true));
        appending.publish(new LogRecord(Level.INFO, "more"));
        appending.close();
        list();
        probe.Probe.showKind("no folder", () -> new FileHandler("absent/app.log"));
        probe.Probe.showKind("no files", () -> new FileHandler("logs/app.log", 0, 0));
    }
}
