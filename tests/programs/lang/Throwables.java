import static probe.Probe.show;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Causes, suppression and stack traces. */
public class Throwables {
    static class Quiet extends Exception {
        Quiet() {
            super("quiet", null, false, false);
        }
    }

    static class Maker {
        final Exception made = new IllegalStateException("made");
    }

    static void print(Throwable thrown) {
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        System.out.print(text);
    }

    static Exception nested(int depth) {
        return depth == 0 ? new Maker().made : new RuntimeException("level " + depth, nested(depth - 1));
    }

    public static void main(String[] args) {
        Exception outer = nested(2);
        outer.addSuppressed(nested(1));
        outer.getCause().getCause().initCause(outer);
        print(outer);
        print(outer.getSuppressed()[0].fillInStackTrace());

        Quiet quiet = new Quiet();
        quiet.addSuppressed(outer);
        print(quiet.fillInStackTrace());

        Error given = new Error(quiet);
        given.setStackTrace(new StackTraceElement[] {
            new StackTraceElement("a.B", "c", null, 1), new StackTraceElement("a.B", "d", "B.java", -2)
        });
        print(given);
        try {
            System.out.println(1 / args.length);
        } catch (ArithmeticException raised) {
            print(raised.initCause(quiet));
        }
        show("twice", () -> given.initCause(null));
        show("assertion", () -> new AssertionError(quiet).getCause());
        System.out.println(Thread.currentThread().getStackTrace()[1]);
    }
}
