import static probe.Probe.show;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;

/** A closed stream notes the failure without reading the format. */
public class ClosedFormats {
    public static void main(String[] args) {
        for (String format : new String[] {"%q", "%d", "", null}) {
            PrintStream stream = new PrintStream(new ByteArrayOutputStream());
            stream.close();
            show("stream " + format, () -> stream.printf(format).checkError() + " " + stream.format(Locale.US, format).checkError());
            PrintWriter writer = new PrintWriter(new StringWriter());
            writer.close();
            show("writer " + format, () -> writer.printf(format).checkError());
        }
    }
}
