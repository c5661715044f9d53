package java.kvm.nio;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** The encoder of any built-in charset. */
public final class BuiltInEncoder extends CharsetEncoder {
    /** The state once a byte-order mark has been written. */
    private static final int STARTED = 1;

    private final int kind;
    private int state;
    /** Null until the first question about a single char. */
    private char[] asked;
    private byte[] answer;
    /** False while the constructor checks the usual replacement, which is legal. */
    private final boolean isBuilt;

    public BuiltInEncoder(Charset charset, int kind) {
        this(charset, kind, Coders.family(kind));
    }

    private BuiltInEncoder(Charset charset, int kind, int family) {
        super(charset, family == Coders.UTF_8 ? 1.1f : widthOf(family), mostOf(family), replacementOf(kind, family));
        this.kind = kind;
        isBuilt = true;
    }

    private static int widthOf(int family) {
        switch (family) {
            case Coders.SINGLE_BYTE: return 1;
            case Coders.UTF_8:
            case Coders.EUC_JP: return 3;
            case Coders.UTF_32:
            case Coders.MARKED_UTF_32:
            case Coders.GB18030: return 4;
            default: return 2;
        }
    }

    private static int mostOf(int family) {
        return family == Coders.MARKED_UTF_16 ? 4 : family == Coders.MARKED_UTF_32 ? 8 : widthOf(family);
    }

    private static byte[] replacementOf(int kind, int family) {
        if (family < Coders.UTF_16 || family > Coders.MARKED_UTF_32) {
            return new byte[] {'?'};
        }
        byte[] bytes = new byte[widthOf(family)];
        Coders.encode(kind, STARTED, new char[] {'\uFFFD'}, 0, 1, bytes, 0, bytes.length);
        return bytes;
    }

    @Override
    public boolean isLegalReplacement(byte[] bytes) {
        return !isBuilt || super.isLegalReplacement(bytes);
    }

    /** Serialisers ask this of each char that they write, even while they encode. */
    @Override
    public boolean canEncode(char c) {
        if (c < 0x80) {
            return true;
        }
        if (asked == null) {
            answer = new byte[4];
            asked = new char[1];
        }
        while (true) {
            asked[0] = c;
            long result = Coders.encode(kind, STARTED, asked, 0, 1, answer, 0, answer.length);
            if (Coders.outcome(result, true, true) != null) {
                return Coders.taken(result) == 1;
            }
        }
    }

    @Override
    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        boolean readsInPlace = in.hasArray();
        boolean writesInPlace = out.hasArray();
        int piece = readsInPlace && writesInPlace ? Coders.PIECE : BuiltInDecoder.FIRST_COPY;
        for (;; piece = Math.min(2 * piece, Coders.PIECE)) {
            int length = Math.min(in.remaining(), piece);
            int room = Math.min(out.remaining(), writesInPlace ? Coders.PIECE : piece);
            boolean hasAllInput = length == in.remaining();
            boolean hasAllRoom = room == out.remaining();
            char[] chars = readsInPlace ? in.array() : new char[length];
            byte[] bytes = writesInPlace ? out.array() : new byte[room];
            if (!readsInPlace) {
                in.get(in.position(), chars);
            }
            long result = Coders.encode(kind, state, chars, readsInPlace ? in.arrayOffset() + in.position() : 0, length,
                    bytes, writesInPlace ? out.arrayOffset() + out.position() : 0, room);
            if (writesInPlace) {
                out.position(out.position() + Coders.made(result));
            } else if (Coders.made(result) > 0) {
                out.put(bytes, 0, Coders.made(result));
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
