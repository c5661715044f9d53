import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.zip.Deflater;

/** Firmware without the data for something refuses it by name. */
public class Refusals {
    public static void main(String[] args) {
        show(() -> Character.isLetter('\u00e9'));
        show(() -> Character.isLetter('\u03a9'));
        show(() -> "\u00e9".getBytes("UTF-8").length);
        show(() -> "\u00e9".getBytes("Shift_JIS").length);
        show(() -> TimeZone.getTimeZone("GMT+1").getRawOffset());
        show(() -> TimeZone.getTimeZone("Europe/Paris").getRawOffset());
        show(() -> String.format(Locale.US, "%,d", 1234));
        show(() -> String.format(Locale.GERMANY, "%,d", 1234));
        show(() -> new Deflater().deflate(new byte[8]));
    }

    static void show(Callable<Object> question) {
        try {
            System.out.println(question.call());
        } catch (Exception | LinkageError refusal) {
            System.out.println(refusal);
        }
    }
}
