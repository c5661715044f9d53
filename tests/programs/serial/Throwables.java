// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static streams.Streams.check;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.InvalidClassException;
import java.io.UncheckedIOException;
import java.io.WriteAbortedException;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.net.URISyntaxException;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.security.PrivilegedActionException;
import java.text.ParseException;
import java.util.Arrays;
import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.IllformedLocaleException;
import java.util.MissingFormatArgumentException;
import java.util.MissingFormatWidthException;
import java.util.MissingResourceException;
import java.util.UnknownFormatConversionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.PatternSyntaxException;

/** The streams of throwables. */
public class Throwables {
    static class Refusal extends IllegalStateException {
        final int code = 7;

        @Override
        public String getMessage() {
            return "refusal " + code;
        }
    }

    static class Bare extends RuntimeException {
        Bare() {
            super("bare", null, false, false);
        }
    }

    static <T extends Throwable> T traced(T thrown) {
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "c", "B.java", 4)});
        return thrown;
    }

    public static void main(String[] args) {
        IOException cause = traced(new IOException("cause"));
        Throwable suppressing = new Error("first", cause);
        suppressing.addSuppressed(traced(new ArithmeticException()));
        Throwable[] all = {new Throwable(), new Exception("message"), new RuntimeException(null, null), suppressing, new Refusal(), new Bare(),
            new NullPointerException(), new AssertionError(5), new StackOverflowError(), new ArrayIndexOutOfBoundsException(3),
            new ClassNotFoundException("Name"), new ClassNotFoundException("Name", cause), new ExceptionInInitializerError(cause),
            new UndeclaredThrowableException(cause), new PrivilegedActionException(cause), new InvocationTargetException(cause),
            new WriteAbortedException("aborted", cause), new InterruptedIOException("slow"), new InvalidClassException("Name", "why"),
            new UncheckedIOException(cause), new ExecutionException(cause), new EnumConstantNotPresentException(TimeUnit.class, "WEEKS"),
            new TypeNotPresentException("Name", cause), new IncompleteAnnotationException(Deprecated.class, "since"),
            new URISyntaxException("a b", "space", 1), new IllegalCharsetNameException("?"), new UnsupportedCharsetException("none"),
            new ParseException("bad", 2), new DuplicateFormatFlagsException("-"), new IllegalFormatFlagsException("+ "),
            new FormatFlagsConversionMismatchException("#", 'd'), new IllegalFormatCodePointException(-1),
            new IllegalFormatConversionException('d', String.class), new IllegalFormatPrecisionException(2),
            new IllegalFormatWidthException(3), new IllformedLocaleException("bad", 4), new MissingFormatArgumentException("%s"),
            new MissingFormatWidthException("%-s"), new UnknownFormatConversionException("q"),
            new MissingResourceException("none", "Bundle", "key"), new PatternSyntaxException("bad", "a(", 2)};
        for (Throwable thrown : all) {
            check(thrown.getClass().getSimpleName(), traced(thrown), copy -> Arrays.asList(copy.toString().replace("\r", ""),
                    copy.getCause(), Arrays.asList(copy.getSuppressed()), Arrays.asList(copy.getStackTrace())));
        }
    }
}
