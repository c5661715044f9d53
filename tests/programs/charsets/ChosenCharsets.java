// release: 25
// flags: -Dfile.encoding=cp1251
import static probe.Probe.show;

import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** {@code file.encoding} chooses the default charset when the program starts, and leaves the console alone. */
public class ChosenCharsets {
    public static void main(String[] args) {
        show("property", () -> System.setProperty("file.encoding", "UTF-16"));
        show("default", Charset::defaultCharset);
        show("getBytes", () -> "Ж€é".getBytes());
        show("String", () -> new String(new byte[] {(byte) 0xC6, (byte) 0x98}));
        show("reader", () -> new InputStreamReader(System.in).getEncoding());
        show("PrintStream", () -> new PrintStream(new ByteArrayOutputStream()).charset());
        show("console", System.out::charset);
        System.out.println("Ж€é");
        new PrintWriter(System.out, true).println("Ж€é");
    }
}
