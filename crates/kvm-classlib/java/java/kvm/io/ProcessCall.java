package java.kvm.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.kvm.Reaches;
import java.nio.ByteBuffer;

/** A call on the platform's processes. A list crosses as one string, with a NUL after each item. */
public final class ProcessCall {
    // The places in what describes a process. Each is -1 if it is not known.
    public static final int PARENT = 0;
    public static final int STARTED_MILLIS = 1;
    public static final int PROCESSOR_NANOS = 2;

    public final long[] numbers = new long[3];
    /** The user, the program and its words; or the cause of a failure. */
    public String text;

    /** The pipes of a child's three standard streams, and the channel of its status. */
    private final Channel[] channels = new Channel[4];

    /** Gives the child's number. {@code places} has a redirect for each stream, and then any directory. */
    public long start(String words, String environment, String places) throws IOException {
        for (int i = 0; i < channels.length; i++) {
            channels[i] = new Channel(0);
        }
        int cause = start(words, environment, places, channels, numbers);
        if (cause == FileCall.EXHAUSTED) {
            // The pipes of dropped children may be what has used up the descriptors, and a collection closes those.
            System.gc();
            cause = start(words, environment, places, channels, numbers);
        }
        if (cause == FileCall.UNSUPPORTED) {
            throw new UnsupportedOperationException(text);
        }
        if (cause != 0) {
            throw cause == FileCall.NOT_FOUND ? new FileNotFoundException(text) : new IOException(text);
        }
        for (Channel channel : channels) {
            // One that is no pipe was never opened, and fails to no effect.
            channel.tryFinishOpening(0);
        }
        channels[3].useBothWays();
        return numbers[0];
    }

    public OpenFile pipe(int stream) {
        return new OpenFile(channels[stream], "", stream == 0 ? OpenFile.WRITE : OpenFile.READ);
    }

    public boolean hasEnded() {
        return channels[3].tryAvailable() != 0;
    }

    /** Gives null if the child has not ended by a deadline of {@code System.nanoTime}, or 0 for none. */
    public Integer awaitStatus(long deadline) throws InterruptedException {
        byte[] status = new byte[Integer.BYTES];
        int result = channels[3].tryRead(status, 0, status.length, deadline);
        if (result == Channel.INTERRUPTED) {
            throw new InterruptedException();
        }
        if (result == Channel.TIMED_OUT) {
            return null;
        }
        if (result != status.length) {
            throw new InternalError("The end of a child cannot be waited for");
        }
        return ByteBuffer.wrap(status).getInt();
    }

    /** It needs no grant, and is -1 on a platform with no processes. */
    public static native long ownId();

    /** Null if the platform cannot list them. */
    public static native int[] list();

    public static native boolean end(long id, boolean forcibly);

    /** Gives false if there is no such process. */
    @Reaches(fields = "text")
    public native boolean describe(long id, long[] numbers);

    @Reaches(fields = {"text", "java.kvm.io.Channel.handle", "java.kvm.io.Channel.failure"})
    private native int start(String words, String environment, String places, Object[] channels, long[] id);
}
