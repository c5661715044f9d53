package java.kvm.security;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** One value in the distinguished encoding of ASN.1, and a cursor over the values inside it. */
public final class Der {
    public static final int BOOLEAN = 1;
    public static final int INTEGER = 2;
    public static final int BITS = 3;
    public static final int OCTETS = 4;
    public static final int NULL = 5;
    public static final int OID = 6;
    public static final int ENUMERATED = 10;
    public static final int UTF8 = 12;
    public static final int PRINTABLE = 19;
    public static final int TELETEX = 20;
    public static final int IA5 = 22;
    public static final int UTC_TIME = 23;
    public static final int GENERALIZED_TIME = 24;
    public static final int GENERAL = 27;
    public static final int BMP = 30;
    public static final int SEQUENCE = 0x30;
    public static final int SET = 0x31;
    /** Added to the number of a tag in brackets. */
    public static final int IMPLICIT = 0x80;
    public static final int EXPLICIT = 0xA0;
    private static final int LONGEST_OID = 4096;
    private static final int PIECE = 4096;

    public final int tag;
    private final byte[] bytes;
    private final int header;
    private final int start;
    private final int end;
    private int position;

    private Der(byte[] bytes, int header, int limit) throws IOException {
        if (limit - header < 2) {
            throw new IOException("A DER value is cut short");
        }
        int next = header + 2;
        int first = bytes[header + 1] & 0xFF;
        long length = first < 0x80 ? first : 0;
        for (int count = lengthBytes(first); count > 0; count--) {
            length = next < limit ? length << Byte.SIZE | bytes[next++] & 0xFF : Integer.MAX_VALUE;
        }
        if (length > limit - next) {
            throw new IOException("A DER value is cut short");
        }
        this.bytes = bytes;
        this.header = header;
        tag = bytes[header] & 0xFF;
        start = next;
        end = next + (int) length;
        position = start;
    }

    private static int lengthBytes(int first) throws IOException {
        if (first == 0x80 || first > 0x84) {
            throw new IOException("A DER value has a length that is indefinite or too large");
        }
        return Math.max(first - 0x80, 0);
    }

    /** The value must fill the array. */
    public static Der of(byte[] bytes) throws IOException {
        Der value = new Der(bytes, 0, bytes.length);
        if (value.end != bytes.length) {
            throw new IOException("Extra data follows a DER value");
        }
        return value;
    }

    /** Reads just one value, whose tag has been taken. Memory grows only as bytes arrive. */
    public static byte[] read(int tag, InputStream in) throws IOException {
        DataInputStream data = new DataInputStream(in);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int first = data.readUnsignedByte();
        long length = first < 0x80 ? first : 0;
        out.write(tag);
        out.write(first);
        for (int count = lengthBytes(first); count > 0; count--) {
            length = length << Byte.SIZE | data.readUnsignedByte();
            out.write((int) length);
        }
        for (byte[] piece = new byte[PIECE]; length > 0; length -= PIECE) {
            data.readFully(piece, 0, (int) Math.min(length, PIECE));
            out.write(piece, 0, (int) Math.min(length, PIECE));
        }
        return out.toByteArray();
    }

    public Der expect(int wanted) throws IOException {
        if (tag != wanted) {
            throw new IOException("A DER value has the tag " + tag + ", where " + wanted + " belongs");
        }
        return this;
    }

    public boolean hasNext() {
        return position < end;
    }

    public Der next() throws IOException {
        Der value = new Der(bytes, position, end);
        position = value.end;
        return value;
    }

    public Der next(int wanted) throws IOException {
        return next().expect(wanted);
    }

    /** Null unless the next value has this tag. */
    public Der optional(int wanted) throws IOException {
        return hasNext() && (bytes[position] & 0xFF) == wanted ? next() : null;
    }

    public void end() throws IOException {
        if (hasNext()) {
            throw new IOException("Extra data is in a DER value");
        }
    }

    public byte[] encoded() {
        return Arrays.copyOfRange(bytes, header, end);
    }

    public byte[] content() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    private int firstByte() throws IOException {
        if (start == end) {
            throw new IOException("A DER value is empty");
        }
        return bytes[start] & 0xFF;
    }

    public boolean isTrue() throws IOException {
        return firstByte() != 0;
    }

    public BigInteger integer() throws IOException {
        firstByte();
        return new BigInteger(content());
    }

    public int smallInteger() throws IOException {
        if (integer().bitLength() >= Integer.SIZE) {
            throw new IOException("A DER integer is too large");
        }
        return integer().intValue();
    }

    /** The bytes of a string of bits. */
    public byte[] bitBytes() throws IOException {
        firstByte();
        return Arrays.copyOfRange(bytes, start + 1, end);
    }

    public boolean[] bits() throws IOException {
        byte[] packed = bitBytes();
        boolean[] bits = new boolean[Math.max(packed.length * Byte.SIZE - firstByte(), 0)];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (packed[i / Byte.SIZE] << i % Byte.SIZE & 0x80) != 0;
        }
        return bits;
    }

    /** Null if it is no kind of string. */
    public String text() {
        switch (tag) {
            case UTF8:
                return new String(content(), StandardCharsets.UTF_8);
            case BMP:
                return new String(content(), StandardCharsets.UTF_16BE);
            case PRINTABLE:
            case TELETEX:
            case IA5:
            case GENERAL:
                return new String(content(), StandardCharsets.ISO_8859_1);
            default:
                return null;
        }
    }

    public String oid() throws IOException {
        if (start == end || end - start > LONGEST_OID || bytes[end - 1] < 0) {
            throw new IOException("Invalid object identifier");
        }
        StringBuilder text = new StringBuilder();
        BigInteger arc = BigInteger.ZERO;
        for (int i = start; i < end; i++) {
            arc = arc.shiftLeft(7).add(BigInteger.valueOf(bytes[i] & 0x7F));
            if (bytes[i] >= 0) {
                if (text.length() == 0) {
                    // The first two arcs share a number.
                    int root = arc.min(BigInteger.valueOf(80)).intValue() / 40;
                    text.append(root);
                    arc = arc.subtract(BigInteger.valueOf(40 * root));
                }
                text.append('.').append(arc);
                arc = BigInteger.ZERO;
            }
        }
        return text.toString();
    }

    /** Milliseconds since 1970, from either kind of time in the form that RFC 5280 allows. */
    public long time() throws IOException {
        String text = new String(content(), StandardCharsets.ISO_8859_1);
        if (tag == UTC_TIME) {
            text = (text.compareTo("50") < 0 ? "20" : "19") + text;
        }
        if (tag != UTC_TIME && tag != GENERALIZED_TIME || text.length() != 15 || !text.endsWith("Z")
                || !isDigits(text.substring(0, 14))) {
            throw new IOException("Invalid time: " + text);
        }
        int[] parts = new int[7];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = Integer.parseInt(text.substring(2 * i, 2 * i + 2));
        }
        Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("GMT"), Locale.ROOT);
        calendar.clear();
        calendar.setLenient(false);
        calendar.set(100 * parts[0] + parts[1], parts[2] - 1, parts[3], parts[4], parts[5], parts[6]);
        try {
            return calendar.getTimeInMillis();
        } catch (IllegalArgumentException invalid) {
            throw new IOException("Invalid time: " + text);
        }
    }

    private static boolean isDigits(String text) {
        for (char digit : text.toCharArray()) {
            if (digit < '0' || digit > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    public static byte[] encode(int tag, byte[]... parts) {
        int length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int count = length < 0x80 ? 0 : Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
        out.write(tag);
        out.write(count == 0 ? length : 0x80 + count);
        while (--count >= 0) {
            out.write(length >> Byte.SIZE * count);
        }
        for (byte[] part : parts) {
            out.write(part, 0, part.length);
        }
        return out.toByteArray();
    }

    public static byte[] encodeOid(String oid) throws IOException {
        String[] arcs = oid.split("\\.", -1);
        if (oid.length() > LONGEST_OID || arcs.length < 2 || !Arrays.asList("0", "1", "2").contains(arcs[0])) {
            throw new IOException("Invalid object identifier: " + oid);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 1; i < arcs.length; i++) {
            BigInteger arc = isDigits(arcs[i]) ? new BigInteger(arcs[i]) : null;
            if (arc == null || i == 1 && !arcs[0].equals("2") && arc.compareTo(BigInteger.valueOf(40)) >= 0) {
                throw new IOException("Invalid object identifier: " + oid);
            }
            arc = arc.add(BigInteger.valueOf(i == 1 ? 40 * Integer.parseInt(arcs[0]) : 0));
            for (int shift = Math.max(arc.bitLength() - 1, 0) / 7 * 7; shift >= 0; shift -= 7) {
                out.write(arc.shiftRight(shift).intValue() & 0x7F | (shift > 0 ? 0x80 : 0));
            }
        }
        return encode(OID, out.toByteArray());
    }

    public static String hex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte part : bytes) {
            text.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
        return text.toString();
    }
}
