package app;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;

/** Answers each argument, which is a question with its subject after a colon, on one line. */
public class Facts {
    public static void main(String[] questions) throws Exception {
        StringBuilder line = new StringBuilder();
        for (String question : questions) {
            int colon = question.indexOf(':');
            String kind = colon < 0 ? question : question.substring(0, colon);
            line.append(answer(kind, question.substring(colon + 1))).append(' ');
        }
        System.out.println(line.toString().trim());
    }

    private static Object answer(String kind, String subject) throws Exception {
        return switch (kind) {
            case "property" -> System.getProperty(subject);
            case "resource" -> resource(subject);
            case "asserts" -> Class.forName(subject).desiredAssertionStatus();
            case "megabytes" -> Runtime.getRuntime().maxMemory() >> 20;
            case "processors" -> Runtime.getRuntime().availableProcessors();
            case "collects" -> collects();
            case "threads" -> threadsThatStart();
            case "spin" -> spin();
            default -> "[" + kind + "]";
        };
    }

    private static String resource(String name) throws IOException {
        InputStream in = Facts.class.getResourceAsStream(name);
        return in == null ? null : new String(in.readAllBytes());
    }

    private static boolean collects() {
        WeakReference<Object> weak = new WeakReference<>(new Object());
        System.gc();
        return weak.get() == null;
    }

    private static int threadsThatStart() {
        for (int count = 0; ; count++) {
            Thread thread = new Thread(Facts::spin);
            thread.setDaemon(true);
            try {
                thread.start();
            } catch (OutOfMemoryError e) {
                return count;
            }
        }
    }

    private static Object spin() {
        while (true) {}
    }
}
