// no-stress: it makes hundreds of thousands of strings
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Scanner;
import probe.Probe;
import probe.Trials;

/** Coders on seeded input that comes in small parts, with every error noted; and a program's own charset. */
public class RandomCoders {
    static final String[] PIECES = {"a", "?", "é", "Ж", "€", "あ", "漢", "한", "\uD83D\uDE00", "\uD83D", "\uDE00", "\uFEFF"};

    static ByteBuffer room(int size) {
        return below(3) == 0 ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
    }

    static String decode(Charset charset) {
        byte[] bytes = Trials.joined(5, PIECES).getBytes(charset);
        for (int damage = below(3); damage > 0 && bytes.length > 0; damage--) {
            bytes[below(bytes.length)] = (byte) (int) oneOf(below(256), 0xED, 0xD8, 0xA0, 0x8F, 0xFF, 0x30);
        }
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = room(bytes.length).put(bytes).limit(0);
        CharBuffer out = CharBuffer.allocate(2 + below(3));
        int step = 1 + below(6);
        StringBuilder log = new StringBuilder(Arrays.toString(bytes));
        while (true) {
            boolean isLast = in.limit() == bytes.length;
            CoderResult result = decoder.decode(in, out.clear(), isLast);
            log.append(out.flip());
            if (result.isError()) {
                log.append(result).append(in.position());
                in.position(in.position() + result.length());
            } else if (result.isUnderflow() && isLast) {
                return log.append(decoder.flush(out.clear())).toString();
            } else if (result.isUnderflow()) {
                in.limit(Math.min(in.limit() + step, bytes.length));
            }
        }
    }

    static String encode(Charset charset) {
        String text = Trials.joined(6, PIECES);
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder log = new StringBuilder(text + encoder.canEncode(text) + encoder.canEncode((text + "a").charAt(0)));
        encoder.onMalformedInput(oneOf(CodingErrorAction.REPORT, CodingErrorAction.REPLACE, CodingErrorAction.IGNORE));
        encoder.onUnmappableCharacter(oneOf(CodingErrorAction.REPORT, CodingErrorAction.REPLACE));
        CharBuffer in = oneOf(CharBuffer.wrap(text), CharBuffer.wrap(text.toCharArray())).limit(0);
        ByteBuffer out = room(4 + below(4));
        int step = 1 + below(4);
        while (true) {
            boolean isLast = in.limit() == text.length();
            CoderResult result = encoder.encode(in, out.clear(), isLast);
            for (out.flip(); out.hasRemaining();) {
                log.append(out.get()).append(' ');
            }
            if (result.isError()) {
                log.append(result).append(in.position());
                in.position(in.position() + result.length());
            } else if (result.isUnderflow() && isLast) {
                return log.append(encoder.flush(out.clear())).toString();
            } else if (result.isUnderflow()) {
                in.limit(Math.min(in.limit() + step, text.length()));
            }
        }
    }

    /** Adds one to each char below 127, and ends a text with a full stop. */
    static final class Shifted extends Charset {
        Shifted() {
            super("x-shifted", new String[] {"shifted"});
        }

        @Override
        public boolean contains(Charset other) {
            return other == this;
        }

        @Override
        public CharsetDecoder newDecoder() {
            return new CharsetDecoder(this, 1, 1) {
                @Override
                protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                    while (in.hasRemaining() && out.hasRemaining() && in.get(in.position()) > 0) {
                        out.put((char) (in.get() - 1));
                    }
                    return !in.hasRemaining() ? CoderResult.UNDERFLOW
                            : out.hasRemaining() ? CoderResult.malformedForLength(1) : CoderResult.OVERFLOW;
                }
            };
        }

        @Override
        public CharsetEncoder newEncoder() {
            return new CharsetEncoder(this, 1, 2) {
                @Override
                protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
                    while (in.hasRemaining() && out.hasRemaining() && in.charAt(0) < 127) {
                        out.put((byte) (in.get() + 1));
                    }
                    return !in.hasRemaining() ? CoderResult.UNDERFLOW
                            : out.hasRemaining() ? CoderResult.unmappableForLength(1) : CoderResult.OVERFLOW;
                }

                @Override
                protected CoderResult implFlush(ByteBuffer out) {
                    return out.hasRemaining() && out.put((byte) '.') != null ? CoderResult.UNDERFLOW : CoderResult.OVERFLOW;
                }
            };
        }
    }

    public static void main(String[] args) {
        for (String name : ("UTF-8 US-ASCII ISO-8859-1 UTF-16 UTF-16LE x-UTF-16LE-BOM UTF-32 X-UTF-32LE-BOM windows-1252 KOI8-R"
                + " Shift_JIS EUC-JP EUC-KR GBK GB18030 Big5").split(" ")) {
            Charset charset = Charset.forName(name);
            CharsetDecoder decoder = charset.newDecoder();
            CharsetEncoder encoder = charset.newEncoder();
            System.out.println(name + " " + decoder.averageCharsPerByte() + " " + decoder.maxCharsPerByte() + " "
                    + encoder.averageBytesPerChar() + " " + encoder.maxBytesPerChar() + Arrays.toString(encoder.replacement())
                    + charset.contains(StandardCharsets.US_ASCII) + charset.contains(StandardCharsets.UTF_8));
            Trials.run("decode " + name, 200, true, () -> decode(charset));
            Trials.run("encode " + name, 100, true, () -> encode(charset));
        }

        Charset utf8 = StandardCharsets.UTF_8;
        Probe.show("early flush", () -> utf8.newDecoder().flush(CharBuffer.allocate(1)));
        Probe.show("long replacement", () -> utf8.newDecoder().replaceWith("ab"));
        Probe.show("illegal replacement", () -> utf8.newEncoder().replaceWith(new byte[] {-1}));
        Probe.show("report", () -> StandardCharsets.US_ASCII.newEncoder().encode(CharBuffer.wrap("a\uD83D\uDE00")));
        String large = "aé€\uD83D\uDE00".repeat(9000);
        Probe.show("large", () -> utf8.decode(utf8.encode(CharBuffer.wrap(large))).toString().equals(large));
        Probe.show("strict reader", () -> new InputStreamReader(new ByteArrayInputStream(new byte[] {(byte) 0xE2, (byte) 0x82}),
                utf8.newDecoder()).read());
        Probe.show("strict writer", () -> {
            try (Writer out = new OutputStreamWriter(new ByteArrayOutputStream(), StandardCharsets.US_ASCII.newEncoder())) {
                return out.append("é");
            }
        });
        Probe.show("readable", () -> new Scanner(CharBuffer.wrap("12 34")).nextInt());

        Charset own = new Shifted();
        Probe.show("own bytes", () -> "HALé".getBytes(own));
        Probe.show("own string", () -> new String(new byte[] {'I', 'B', 'M', -1}, own));
        Probe.show("own streams", () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new OutputStreamWriter(bytes, own).append("abc").close();
            PrintStream printer = new PrintStream(bytes, true, own);
            printer.print(12);
            Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), own);
            CharBuffer text = CharBuffer.allocate(9);
            return reader.read(text) + " " + text.flip() + " " + bytes + own.aliases();
        });
    }
}
