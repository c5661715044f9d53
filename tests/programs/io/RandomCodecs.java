// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Base64;

/** Seeded random texts and bytes, well-formed and not, through the encodings, modified UTF-8 and Base64. */
public class RandomCodecs {
    static final int COUNT = Integer.getInteger("count", 500);

    static String encoding() {
        return oneOf("UTF-8", "utf8", "ISO-8859-1", "US-ASCII", "UTF-16", "UTF-16BE", "UTF-16LE");
    }

    static String text() {
        return joined(6, "a", "\0", "é", "€", "😀", "\uD83D", "\uDE00", "\uFEFF");
    }

    static byte[] awkwardBytes() {
        byte[] bytes = new byte[below(9)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = oneOf(0, 0x41, 0x80, 0x9F, 0xA0, 0xBF, 0xC0, 0xC3, 0xD8, 0xDC, 0xE0, 0xED, 0xF0, 0xF4, 0xFE,
                    0xFF).byteValue();
        }
        return bytes;
    }

    static byte[] anyBytes() {
        byte[] bytes = new byte[below(2) == 0 ? below(6) : below(130)];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static InputStream inPieces(byte[] bytes) {
        int piece = 1 + below(4);
        return new ByteArrayInputStream(bytes) {
            @Override
            public int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, piece));
            }
        };
    }

    static Base64.Encoder encoder() {
        Base64.Encoder encoder = oneOf(Base64.getEncoder(), Base64.getUrlEncoder(), Base64.getMimeEncoder(),
                Base64.getMimeEncoder(below(12), new byte[] {'!'}));
        return below(2) == 0 ? encoder : encoder.withoutPadding();
    }

    public static void main(String[] args) {
        run("encode", COUNT, () -> text().getBytes(encoding()));
        run("decode", COUNT, () -> new String(awkwardBytes(), encoding()));
        run("reader", COUNT, () -> {
            StringWriter text = new StringWriter();
            new InputStreamReader(inPieces(awkwardBytes()), encoding()).transferTo(text);
            return text;
        });
        run("writer", COUNT, () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer writer = new OutputStreamWriter(bytes, encoding())) {
                for (char c : text().toCharArray()) {
                    writer.append(c).flush();
                }
            }
            return bytes.toByteArray();
        });
        run("writeUTF", COUNT, () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new DataOutputStream(bytes).writeUTF(text());
            return bytes.toByteArray();
        });
        run("readUTF", COUNT, () -> readUtf(awkwardBytes()));
        run("to Base64", COUNT, () -> encoder().encodeToString(anyBytes()));
        run("from Base64", COUNT, () -> oneOf(Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder())
                .decode("QQ" + joined(5, "A", "z9", "QUJD", "/", "_", "=", "==", "\n")));
        run("Base64 streams", COUNT, () -> {
            ByteArrayOutputStream encoded = new ByteArrayOutputStream();
            try (OutputStream out = Base64.getMimeEncoder().wrap(encoded)) {
                inPieces(anyBytes()).transferTo(out);
            }
            return new Object[] {encoded, Base64.getMimeDecoder().wrap(inPieces(encoded.toByteArray())).readAllBytes()};
        });
    }

    static String readUtf(byte[] body) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeShort(below(body.length + 2));
        bytes.write(body);
        return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readUTF();
    }
}
