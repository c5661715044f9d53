import static probe.Probe.show;
import static probe.Probe.showKind;
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static samples.Samples.bytes;
import static samples.Samples.join;
import static samples.Samples.prose;
import static samples.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.*;
import probe.Trials;

/** Compressors may choose their own bytes, so this prints only what comes back, and what fixed bytes give. */
public class Compression {
    /** By GNU gzip, with a file name. */
    static final byte[] GZIP = Base64.getDecoder().decode(
            "H4sICPObN14AA2EudHh0AMtIzcnJ11HIQKK4AOdCblIUAAAA");
    /** By zlib, with codes of its own. */
    static final byte[] ZLIB = Base64.getDecoder().decode(
            "eJw9i4ENADAIwm4F/v9hVcmMIpZoR5IVCmUPiOwGzABke82lXjoXgmv0ffqYQw96fyiQ");

    static String gunzip(byte[] packed) throws IOException {
        try (GZIPInputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return text(in);
        }
    }

    static String roundTrip() throws DataFormatException {
        byte[] data = prose(oneOf(0, 1, 300, 5000, 70_000));
        boolean isBare = below(2) == 0;
        int step = data.length > 300 ? oneOf(1000, 100_000) : oneOf(1, 7, 1000);
        Deflater deflater = new Deflater(below(11) - 1, isBare);
        deflater.setStrategy(below(3));
        byte[] packed = new byte[2 * data.length + 1000];
        int length = 0;
        deflater.setInput(data, 0, data.length / 2);
        while (!deflater.needsInput()) {
            length += deflater.deflate(packed, length, Math.min(step, packed.length - length));
        }
        deflater.setLevel(below(10));
        deflater.setInput(ByteBuffer.wrap(data, data.length / 2, data.length - data.length / 2).asReadOnlyBuffer());
        deflater.finish();
        while (!deflater.finished()) {
            length += deflater.deflate(packed, length, Math.min(step, packed.length - length));
        }
        Inflater inflater = new Inflater(isBare);
        byte[] back = new byte[data.length + 1];
        for (int fed = 0, got = 0; !inflater.finished();) {
            int count = inflater.inflate(back, got, Math.min(step, back.length - got));
            got += count;
            if (count == 0 && inflater.needsInput() && !inflater.finished()) {
                inflater.setInput(packed, fed, Math.min(step, packed.length - fed));
                fed += step;
            }
        }
        String result = Arrays.hashCode(back) + " " + deflater.getBytesRead() + " " + (inflater.getBytesRead() == length)
                + (isBare ? "" : " " + deflater.getAdler() + " " + inflater.getAdler());
        deflater.end();
        inflater.end();
        return result;
    }

    static void dictionaries() throws DataFormatException {
        byte[] words = bytes("a dictionary of words");
        Deflater deflater = new Deflater();
        deflater.setDictionary(words);
        deflater.setInput(bytes("words of a dictionary"));
        ByteBuffer packed = ByteBuffer.allocate(100);
        deflater.deflate(packed, Deflater.SYNC_FLUSH);
        Inflater inflater = new Inflater();
        inflater.setInput(packed.flip());
        byte[] back = new byte[100];
        show("asks", () -> List.of(inflater.inflate(back), inflater.needsDictionary(), inflater.getAdler()));
        showKind("wrong dictionary", () -> inflater.setDictionary(bytes("other")));
        inflater.setDictionary(words);
        show("flushed", () -> new String(back, 0, inflater.inflate(back), "UTF-8") + " " + inflater.finished());
        inflater.end();
        deflater.end();
        show("ended inflater", () -> inflater.inflate(back));
        show("ended deflater", () -> deflater.deflate(back));
    }

    static void streams() throws IOException {
        byte[] data = prose(100_000);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(data);
        }
        show("gzip header", () -> Arrays.copyOf(packed.toByteArray(), 10));
        show("gzip", () -> gunzip(packed.toByteArray()).hashCode() + " " + (packed.size() < 60_000));
        ByteArrayOutputStream back = new ByteArrayOutputStream();
        try (OutputStream out = new InflaterOutputStream(back)) {
            new DeflaterInputStream(new ByteArrayInputStream(data)).transferTo(out);
        }
        show("the other way round", () -> Arrays.equals(back.toByteArray(), data));
        for (Checksum checksum : List.of(new CRC32(), new CRC32C(), new Adler32())) {
            checksum.update(data);
            checksum.update(7);
            checksum.update(ByteBuffer.wrap(data, 3, 2000).asReadOnlyBuffer());
            show(checksum.getClass().getName(), checksum::getValue);
        }
    }

    static byte[] damaged(byte[] sound) {
        byte[] copy = Arrays.copyOf(sound, below(4) == 0 ? 1 + below(sound.length) : sound.length);
        copy[below(copy.length)] ^= (byte) (1 << below(8));
        return copy;
    }

    public static void main(String[] args) throws Exception {
        Trials.run("round trips", 30, true, Compression::roundTrip);
        dictionaries();
        streams();
        show("GNU gzip", () -> gunzip(GZIP));
        show("two members", () -> gunzip(join(GZIP, GZIP)));
        show("padded", () -> gunzip(join(GZIP, new byte[100])));
        show("empty", () -> gunzip(new byte[0]));
        show("not gzip", () -> gunzip(bytes("plain text")));
        Trials.run("damaged gzip", 80, true, () -> gunzip(damaged(GZIP)));
        Trials.run("damaged zlib", 150, true, () -> {
            try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(damaged(ZLIB)))) {
                return text(in);
            }
        });
    }
}
