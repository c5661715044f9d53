// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyDouble;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/** Seeded random operations on byte buffers, checksums, digests and UUIDs. */
public class RandomBuffers {
    static ByteBuffer buffer;

    static byte[] bytes(int limit) {
        byte[] bytes = new byte[below(limit)];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static int index() {
        return below(20) - 1;
    }

    static Object change() {
        return switch (below(22)) {
            case 0 -> buffer = ByteBuffer.wrap(bytes(60), index(), index());
            case 1 -> buffer = oneOf(buffer.slice(), buffer.duplicate(), buffer.asReadOnlyBuffer());
            case 2 -> buffer = ByteBuffer.allocate(40).order(oneOf(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN));
            case 3 -> buffer.position(index());
            case 4 -> buffer.limit(2 * index());
            case 5 -> buffer.mark();
            case 6 -> buffer.reset();
            case 7 -> buffer.flip();
            case 8 -> buffer.clear();
            case 9 -> buffer.compact();
            case 10 -> buffer.put((byte) below(256)).putShort((short) anyLong()).putChar('c');
            case 11 -> buffer.putInt((int) anyLong()).putLong(anyLong());
            case 12 -> buffer.putFloat(index(), 1.5f).putDouble(index(), anyDouble());
            case 13 -> buffer.put(bytes(9), below(3), below(5));
            case 14 -> buffer.put(ByteBuffer.wrap(bytes(5)));
            case 15 -> buffer.get() + " " + buffer.getShort() + " " + buffer.getInt();
            case 16 -> buffer.getLong();
            case 17 -> buffer.getDouble(index()) + " " + buffer.getFloat(index()) + buffer.get(index());
            case 18 -> buffer.get(bytes(6));
            case 19 -> buffer.array().length + " " + buffer.arrayOffset();
            case 20 -> Integer.signum(buffer.compareTo(ByteBuffer.wrap(bytes(3))));
            default -> buffer.rewind();
        };
    }

    static long sum(Checksum checksum) {
        checksum.update(below(1000));
        checksum.update(bytes(600));
        checksum.update(bytes(40), index(), index());
        return checksum.getValue();
    }

    public static void main(String[] args) {
        buffer = ByteBuffer.allocate(16);
        run("buffer", 5000, () -> {
            Object result = change();
            return (result == buffer ? "" : result) + " " + buffer.position() + " " + buffer.limit() + " "
                    + buffer.hashCode();
        });
        run("checksums", 100, () -> sum(new CRC32()) + " " + sum(new Adler32()));
        run("digests", 100, () -> {
            MessageDigest digest = MessageDigest.getInstance(oneOf("MD5", "SHA-1", "sha-256", "none"));
            digest.digest(bytes(9));
            digest.update((byte) below(256));
            digest.update(bytes(200));
            return digest.digest(bytes(70));
        });
        run("uuid", 200, () -> {
            UUID id = new UUID(anyLong(), RANDOM.nextLong());
            return id + " " + id.version() + id.variant() + id.hashCode() + UUID.fromString(id.toString()).equals(id);
        });
        run("uuid text", 500, () -> UUID.fromString("1-" + joined(5, "a-", "12345-", "g", "-", "0") + "2"));
    }
}
