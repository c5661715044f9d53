package java.kvm.security;

/** A digest in progress. It gathers short inputs, so that a short message takes one native call. */
public final class Hasher {
    private static final int GATHERED = 256;

    private final int kind;
    /** The state that each message starts from. Nothing changes it. */
    final byte[] origin;
    private byte[] state;
    private final byte[] pending = new byte[GATHERED];
    private int count;

    Hasher(Digest digest) {
        this(digest.ordinal(), digest.initial());
    }

    private Hasher(int kind, byte[] origin) {
        this.kind = kind;
        this.origin = origin;
        state = origin;
    }

    /** A hasher that puts {@code prefix}, which is at most a piece long, before each message. */
    static Hasher after(Digest digest, byte[] prefix) {
        byte[] origin = digest.initial().clone();
        Primitives.absorb(digest.ordinal(), origin, prefix, 0, prefix.length);
        return new Hasher(digest.ordinal(), origin);
    }

    Hasher copy() {
        Hasher copy = new Hasher(kind, origin);
        copy.state = state.clone();
        copy.update(pending, 0, count);
        return copy;
    }

    public void update(byte input) {
        if (count == GATHERED) {
            flush();
        }
        pending[count++] = input;
    }

    public void update(byte[] input, int offset, int length) {
        if (length > GATHERED - count) {
            flush();
            for (int step; length > GATHERED; offset += step, length -= step) {
                step = Math.min(length, Primitives.PIECE);
                Primitives.absorb(kind, state, input, offset, step);
            }
        }
        System.arraycopy(input, offset, pending, count, length);
        count += length;
    }

    private void flush() {
        if (state == origin) {
            state = origin.clone();
        }
        Primitives.absorb(kind, state, pending, 0, count);
        count = 0;
    }

    public void reset() {
        state = origin;
        count = 0;
    }

    byte[] finish() {
        byte[] digest = Primitives.finish(kind, state, pending, count);
        reset();
        return digest;
    }
}
