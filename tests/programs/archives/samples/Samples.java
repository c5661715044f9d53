package samples;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Data for the tests of archives. */
public final class Samples {
    private Samples() {}

    public static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static String text(InputStream in) throws IOException {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }

    /** Bytes that compress to about a half. */
    public static byte[] prose(int length) {
        Random random = new Random(length);
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) ('a' + random.nextInt(12));
        }
        return bytes;
    }

    public static byte[] join(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    public static File save(String name, byte[] bytes) throws IOException {
        try (OutputStream out = new FileOutputStream(name)) {
            out.write(bytes);
        }
        return new File(name);
    }

    public static void store(ZipOutputStream out, ZipEntry entry, byte[] data) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(data);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(data.length);
        entry.setCrc(crc.getValue());
        if (entry.getTime() == -1) {
            entry.setTime(1_000_000_000_000L);
        }
        out.putNextEntry(entry);
        out.write(data);
    }

    /** An archive of stored entries, from pairs of name and text. Its bytes do not depend on the compressor. */
    public static byte[] archive(String... pairs) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int i = 0; i < pairs.length; i += 2) {
                store(out, new ZipEntry(pairs[i]), bytes(pairs[i + 1]));
            }
        }
        return bytes.toByteArray();
    }
}
