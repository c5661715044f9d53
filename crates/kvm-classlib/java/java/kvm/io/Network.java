package java.kvm.io;

import java.kvm.Reaches;

/**
 * The natives under {@code java.net}: sockets, questions for the system, and TLS sessions. Each is a {@link Channel}
 * whose only user is its connection, and needs the grant of the network. The natives know the numbers here.
 *
 * <p>An address goes either way as {@link #ADDRESS_SIZE} bytes: IPv6, or IPv4 mapped into it, the scope and the port. A
 * deadline is a value of {@code System.nanoTime}. An interrupt ends only a wait that is interruptible, and stays set.
 */
public final class Network {
    public static final long FOR_EVER = 0;
    public static final long NO_WAIT = -1;
    /** The result of an operation whose deadline has come. */
    public static final int NOT_READY = -8;

    // What a selector waits for.
    public static final int READABLE = 1;
    public static final int WRITABLE = 2;
    /** Lets {@link #select} pass over a channel that has had no news since it was last found not ready. */
    public static final int MAY_REST = 4;

    static final int ADDRESS_SIZE = 22;

    // What to open. The four kinds of socket come first.
    static final int ADDRESSES_OF = 4;
    static final int NAME_OF = 5;
    static final int HOST_NAME = 6;
    static final int INTERFACES = 7;
    static final int TRUSTED_ROOTS = 8;
    static final int CHAIN_FAULT = 9;
    static final int NAME_FAULT = 10;
    static final int TLS_CLIENT = 11;

    // What to transfer.
    static final int FINISH_OPENING = 0;
    static final int READ = 1;
    static final int WRITE = 2;
    static final int RECEIVE = 3;
    static final int SEND = 4;

    // Results below -1, which is the end of a stream.
    static final int INTERRUPTED = -2;
    static final int UNSUPPORTED = -6;
    static final int EXHAUSTED = -7;
    static final int REFUSED = -9;
    static final int UNREACHABLE = -10;
    static final int RESET = -11;

    private Network() {}

    /** When a wait of so many milliseconds ends, of which 0 means for ever. */
    public static long deadline(long millis) {
        return millis == 0 || millis > Long.MAX_VALUE / 4_000_000 ? FOR_EVER : System.nanoTime() + millis * 1_000_000;
    }

    static int open(Channel channel, int kind, String text, byte[] first, byte[] second) {
        int result = begin(channel, kind, text, first, second);
        if (result == EXHAUSTED) {
            // Dropped channels may be what has used up the descriptors, and a collection closes those.
            System.gc();
            result = begin(channel, kind, text, first, second);
        }
        return result;
    }

    @Reaches(fields = {"java.kvm.io.Channel.handle", "java.kvm.io.Channel.failure"})
    private static native int begin(Channel channel, int kind, String text, byte[] first, byte[] second);

    static native int transfer(Channel channel, int what, byte[] bytes, int offset, int length, byte[] address,
            long deadline, boolean interruptible);

    static native int accept(Channel channel, Channel client, byte[] address, long deadline, boolean interruptible);

    /** An operation on a socket that never waits. */
    static native int control(Channel channel, int what, byte[] address, int number);

    /** Changes an option unless the value is negative, and gives it. */
    static native int option(Channel channel, int option, int value);

    /** An operation on a TLS session. */
    static native int secure(Channel channel, int what, byte[] bytes, int offset, int length);

    /**
     * Waits until one of the first channels is ready for what is wanted of it, the signal's only element is not zero,
     * or the thread is interrupted. It leaves {@code index << 2 | readiness} for each that is ready, and gives their
     * number.
     */
    public static native int select(Channel[] channels, int[] wanted, int count, int[] ready, int[] signal,
            long deadline);

    /** Has a thread in {@link #select} look at its signal. */
    public static native void wake(Thread thread);
}
