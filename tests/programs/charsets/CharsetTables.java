// no-stress: converts megabytes
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import offered.Offered;

/** Digests of what each charset makes of every byte, every pair and every character, and of its longer codes. */
public class CharsetTables {
    /** Every sequence with a byte from each range, which is a first and a last. Line feeds keep errors apart. */
    static byte[] codes(int... ranges) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] code = new byte[ranges.length / 2 + 3];
        code[code.length - 3] = code[code.length - 2] = code[code.length - 1] = '\n';
        write(out, code, 0, ranges);
        return out.toByteArray();
    }

    static void write(ByteArrayOutputStream out, byte[] code, int at, int[] ranges) {
        if (2 * at == ranges.length) {
            out.write(code, 0, code.length);
            return;
        }
        for (int b = ranges[2 * at]; b <= ranges[2 * at + 1]; b++) {
            code[at] = (byte) b;
            write(out, code, at + 1, ranges);
        }
    }

    static String digest(String text) {
        return " " + text.length() + ":" + Integer.toHexString(text.hashCode());
    }

    static void decode(String name, int... ranges) {
        System.out.println(name + digest(new String(codes(ranges), Charset.forName(name))));
    }

    public static void main(String[] args) {
        byte[] singles = codes(0, 0xFF);
        byte[] pairs = codes(0x80, 0xFF, 0, 0xFF);
        StringBuilder characters = new StringBuilder();
        for (int c = 0; c <= Character.MAX_CODE_POINT; c += c < 0x10000 ? 1 : 257) {
            characters.appendCodePoint(c);
        }
        String text = characters.toString();
        for (String name : Offered.NAMES) {
            Charset charset = Charset.forName(name);
            byte[] encoded = text.getBytes(charset);
            System.out.println(name + digest(new String(singles, charset)) + digest(new String(pairs, charset))
                    + digest(new String(encoded, ISO_8859_1)) + digest(new String(encoded, charset)));
        }
        decode("EUC-JP", 0x8F, 0x8F, 0, 0xFF, 0, 0xFF);
        decode("GB18030", 0x81, 0x85, '0', '9', 0x80, 0xFF, '/', ':');
        decode("GB18030", 0xE3, 0xE3, '1', '3', 0x80, 0xFF, '/', ':');
    }
}
