package java.kvm.nio;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** The decoder of any built-in charset. */
public final class BuiltInDecoder extends CharsetDecoder {
    /** How much is copied at a time for a buffer with no array. It doubles, so that frequent errors stay cheap. */
    static final int FIRST_COPY = 32;

    private final int kind;
    private int state;

    public BuiltInDecoder(Charset charset, int kind) {
        this(charset, kind, Coders.family(kind));
    }

    private BuiltInDecoder(Charset charset, int kind, int family) {
        super(charset, averageOf(family), family == Coders.GB18030 ? 2 : 1);
        this.kind = kind;
    }

    private static float averageOf(int family) {
        switch (family) {
            case Coders.SINGLE_BYTE:
            case Coders.UTF_8:
            case Coders.GB18030: return 1;
            case Coders.UTF_32:
            case Coders.MARKED_UTF_32: return 0.25f;
            default: return 0.5f;
        }
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        boolean readsInPlace = in.hasArray();
        boolean writesInPlace = out.hasArray();
        int piece = readsInPlace && writesInPlace ? Coders.PIECE : FIRST_COPY;
        for (;; piece = Math.min(2 * piece, Coders.PIECE)) {
            int length = Math.min(in.remaining(), piece);
            int room = Math.min(out.remaining(), piece);
            boolean hasAllInput = length == in.remaining();
            boolean hasAllRoom = room == out.remaining();
            byte[] bytes = readsInPlace ? in.array() : new byte[length];
            char[] chars = writesInPlace ? out.array() : new char[room];
            if (!readsInPlace) {
                in.get(in.position(), bytes);
            }
            long result = Coders.decode(kind, state, bytes, readsInPlace ? in.arrayOffset() + in.position() : 0, length,
                    chars, writesInPlace ? out.arrayOffset() + out.position() : 0, room);
            if (writesInPlace) {
                out.position(out.position() + Coders.made(result));
            } else if (Coders.made(result) > 0) {
                out.put(chars, 0, Coders.made(result));
            }
            in.position(in.position() + Coders.taken(result));
            state = Coders.state(result);
            CoderResult outcome = Coders.outcome(result, hasAllInput, hasAllRoom);
            if (outcome != null) {
                return outcome;
            }
        }
    }

    @Override
    protected void implReset() {
        state = 0;
    }
}
