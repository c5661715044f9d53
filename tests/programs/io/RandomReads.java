// no-stress: allocates millions of objects
import static probe.Trials.anyDouble;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.run;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.CharArrayWriter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import probe.Probe;

/** Seeded random calls on the streams, readers and writers that work in memory. */
public class RandomReads {
    static final int COUNT = Integer.getInteger("count", 200);

    static String text() {
        return joined(14, "a", "bc", "def", "\n", "\r", "\r\n");
    }

    static InputStream bytes() {
        return new ByteArrayInputStream(text().getBytes());
    }

    static String steps(Probe.Value step) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            out.append(Probe.outcome(step, false)).append(' ');
        }
        return out.toString();
    }

    static String drive(InputStream in) {
        return steps(() -> {
            byte[] buffer = new byte[4];
            switch (below(8)) {
                case 0: return "read" + in.read();
                case 1: return "array" + in.read(buffer, below(2), below(5)) + new String(buffer);
                case 2: return "skip" + in.skip(below(5) - 1);
                case 3: return "available" + in.available();
                case 4: in.mark(100); return "mark";
                case 5: in.reset(); return "reset";
                case 6: return in.readNBytes(below(4));
                default:
                    if (in instanceof PushbackInputStream pushback) {
                        pushback.unread(new byte[below(3)]);
                    }
                    return in.markSupported();
            }
        });
    }

    static String drive(Reader in) {
        return steps(() -> {
            char[] buffer = new char[4];
            switch (below(7)) {
                case 0: return "read" + in.read();
                case 1: return "array" + in.read(buffer, below(2), below(4)) + new String(buffer);
                case 2: return "skip" + in.skip(below(5) - 1);
                case 3: in.mark(100); return "mark";
                case 4: in.reset(); return "reset";
                case 5: return "ready" + in.ready();
                default:
                    if (in instanceof PushbackReader pushback) {
                        pushback.unread(new char[below(3)]);
                    }
                    return in instanceof BufferedReader lines ? "line" + lines.readLine() : in.markSupported();
            }
        });
    }

    static Object data() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes, 1 + below(9)));
        out.writeLong(anyLong());
        out.writeDouble(anyDouble());
        out.writeChars(text());
        out.writeShort((int) anyLong());
        out.writeBoolean(true);
        out.flush();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        return out.size() + " " + steps(() -> in.readByte() + " " + in.readUnsignedShort() + " " + in.readFloat());
    }

    public static void main(String[] args) {
        run("ByteArrayInputStream", COUNT, () -> drive(bytes()));
        run("BufferedInputStream", COUNT, () -> drive(new BufferedInputStream(bytes(), 1 + below(6))));
        run("PushbackInputStream", COUNT, () -> drive(new PushbackInputStream(bytes(), 3)));
        run("SequenceInputStream", COUNT, () -> drive(new SequenceInputStream(bytes(), bytes())));
        run("StringReader", COUNT, () -> drive(new StringReader(text())));
        run("CharArrayReader", COUNT, () -> drive(new CharArrayReader(text().toCharArray())));
        run("BufferedReader", COUNT, () -> drive(new BufferedReader(new StringReader(text()), 1 + below(6))));
        run("PushbackReader", COUNT, () -> drive(new PushbackReader(new StringReader(text()), 3)));
        run("lines", COUNT, () -> new BufferedReader(new StringReader(text()), 1 + below(6)).lines().toArray());
        run("data", COUNT, RandomReads::data);
        run("writers", COUNT, () -> {
            CharArrayWriter chars = new CharArrayWriter(1);
            PrintWriter out = new PrintWriter(new BufferedWriter(chars, 1 + below(6)));
            out.append(text()).append(null).printf("%5s", text()).println(anyDouble());
            out.close();
            out.print("late");
            return chars + " " + out.checkError();
        });
    }
}
