// no-stress: allocates millions of objects
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.Scanner;

/** Seeded texts and bytes, well-formed and not, that arrive in pieces or are longer than a native takes at once. */
public class CharsetStreams {
    static final int COUNT = Integer.getInteger("count", 100);
    static final String[] NAMES = ("UTF-8 UTF-16 UTF-16LE x-UTF-16LE-BOM UTF-32 UTF-32BE UTF-32LE X-UTF-32LE-BOM Cp1252 SJIS"
            + " MS932 EUC-JP EUC-KR MS949 GB2312 GBK MS936 GB18030 Big5 MS950").split(" ");
    static final int[] AWKWARD = {
        0, 0, 0, 0x30, 0x41, 0x7F, 0x80, 0x81, 0x8E, 0x8F, 0xA1, 0xA4, 0xB0, 0xC9, 0xD8, 0xDC, 0xE0, 0xED, 0xF0, 0xFE, 0xFF,
    };

    static String text() {
        return joined(7, "a", "é", "€", "あ", "中", "한", "¥", "😀", "\uD83D", "\uDE00", "\uFEFF");
    }

    static byte[] bytes(String name) throws IOException {
        byte[] bytes = below(2) == 0 ? text().getBytes(name) : new byte[below(9)];
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == 0 && below(4) != 0 || below(10) == 0) {
                bytes[i] = (byte) AWKWARD[below(AWKWARD.length)];
            }
        }
        return bytes;
    }

    static String read(byte[] bytes, String name, int piece) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes) {
            @Override
            public int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, piece));
            }
        };
        StringWriter text = new StringWriter();
        new InputStreamReader(in, name).transferTo(text);
        return text.toString();
    }

    static byte[] write(String text, String name, int piece) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer writer = new OutputStreamWriter(bytes, name)) {
            for (int at = 0; at < text.length(); at += piece) {
                writer.write(text, at, Math.min(piece, text.length() - at));
                writer.flush();
            }
        }
        return bytes.toByteArray();
    }

    public static void main(String[] args) {
        for (String name : NAMES) {
            run(name + " decode", COUNT, () -> {
                byte[] bytes = bytes(name);
                return Arrays.toString(bytes) + new String(bytes, name) + "|" + read(bytes, name, 1 + below(4));
            });
            run(name + " encode", COUNT, () -> {
                String text = text();
                return text + Arrays.toString(text.getBytes(name)) + Arrays.toString(write(text, name, 1 + below(3)));
            });
            run(name + " long", 4, () -> {
                String text = "a".repeat(below(4)) + oneOf("😀", "中\uFEFFa", "あ😀b").repeat(4200);
                byte[] bytes = text.getBytes(name);
                String back = new String(bytes, 0, bytes.length - 1, name);
                return new int[] {bytes.length, back.hashCode(), read(bytes, name, 9999).hashCode()};
            });
            run(name + " print and scan", 1, () -> {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                new PrintStream(bytes, true, name).append("é中").append(' ').print(12);
                Scanner scanner = new Scanner(new ByteArrayInputStream(bytes.toByteArray()), name);
                return bytes.size() + scanner.next() + scanner.nextInt();
            });
        }
    }
}
