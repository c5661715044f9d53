package java.util;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The encodings of RFC 4648 and RFC 2045. */
public final class Base64 {
    private static final String SHARED_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String DIGITS = SHARED_DIGITS + "+/";
    private static final String URL_DIGITS = SHARED_DIGITS + "-_";
    private static final int MIME_LINE_LENGTH = 76;

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(DIGITS, 0, null, true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(URL_DIGITS, 0, null, true);
    }

    public static Encoder getMimeEncoder() {
        return new Encoder(DIGITS, MIME_LINE_LENGTH, new byte[] {'\r', '\n'}, true);
    }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        for (byte b : separator) {
            if (b == '=' || DIGITS.indexOf(b) >= 0) {
                throw new IllegalArgumentException(
                        "Illegal base64 line separator character 0x" + Integer.toString(b, 16));
            }
        }
        return new Encoder(DIGITS, Math.max(lineLength & ~3, 0), separator.clone(), true);
    }

    public static Decoder getDecoder() {
        return new Decoder(DIGITS, false);
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(URL_DIGITS, false);
    }

    public static Decoder getMimeDecoder() {
        return new Decoder(DIGITS, true);
    }

    static int copyAll(byte[] result, byte[] target, String verb) {
        if (result.length > target.length) {
            throw new IllegalArgumentException("Output byte array is too small for " + verb + " all input bytes");
        }
        System.arraycopy(result, 0, target, 0, result.length);
        return result.length;
    }

    public static final class Encoder {
        final String digits;
        /** Zero for one line. */
        final int lineLength;
        final byte[] separator;
        final boolean pads;

        Encoder(String digits, int lineLength, byte[] separator, boolean pads) {
            this.digits = digits;
            this.lineLength = lineLength;
            this.separator = separator;
            this.pads = pads;
        }

        public Encoder withoutPadding() {
            return new Encoder(digits, lineLength, separator, false);
        }

        public byte[] encode(byte[] bytes) {
            ByteArrayOutputStream encoded = new ByteArrayOutputStream();
            try (OutputStream out = wrap(encoded)) {
                out.write(bytes);
            } catch (IOException impossible) {
                throw new AssertionError(impossible);
            }
            return encoded.toByteArray();
        }

        public int encode(byte[] bytes, byte[] target) {
            return copyAll(encode(bytes), target, "encoding");
        }

        public ByteBuffer encode(ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(bytes);
            return ByteBuffer.wrap(encode(bytes));
        }

        public String encodeToString(byte[] bytes) {
            return new String(encode(bytes), StandardCharsets.ISO_8859_1);
        }

        public OutputStream wrap(OutputStream out) {
            return new Base64Output(Objects.requireNonNull(out), this);
        }
    }

    public static final class Decoder {
        final String digits;
        final boolean skipsOthers;

        Decoder(String digits, boolean skipsOthers) {
            this.digits = digits;
            this.skipsOthers = skipsOthers;
        }

        public byte[] decode(byte[] encoded) {
            Base64Input in = new Base64Input(null, this);
            byte[] bytes = new byte[encoded.length - encoded.length / 4];
            int length = in.decode(encoded, encoded.length, bytes, 0);
            in.checkEnd();
            return Arrays.copyOf(bytes, length);
        }

        public byte[] decode(String encoded) {
            return decode(encoded.getBytes(StandardCharsets.ISO_8859_1));
        }

        public int decode(byte[] encoded, byte[] target) {
            return copyAll(decode(encoded), target, "decoding");
        }

        /** The buffer's position moves only if all of it is valid. */
        public ByteBuffer decode(ByteBuffer buffer) {
            byte[] encoded = new byte[buffer.remaining()];
            buffer.duplicate().get(encoded);
            byte[] bytes = decode(encoded);
            buffer.position(buffer.limit());
            return ByteBuffer.wrap(bytes);
        }

        public InputStream wrap(InputStream in) {
            return new Base64Input(Objects.requireNonNull(in), this);
        }
    }
}
