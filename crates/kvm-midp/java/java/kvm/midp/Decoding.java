package java.kvm.midp;

import java.io.IOException;
import javax.microedition.media.MediaException;

/**
 * Has the host decode images and sounds, while other threads go on. A file goes to the host in pieces, and pixels come
 * back in pieces. The host holds one file at a time, which also bounds the memory outside the heap.
 */
public final class Decoding {
    /** The facts of a picture. The last is 1 or 0. */
    public static final int WIDTH = 0;
    public static final int HEIGHT = 1;
    public static final int IS_OPAQUE = 2;
    public static final int FACTS = 3;

    /** In bytes or pixels. */
    private static final int PIECE = 32 << 10;

    private Decoding() {}

    /** The pixels of a PNG, JPEG or GIF. It sets the facts. */
    public static synchronized int[] picture(byte[] file, int offset, int length, int[] facts) throws IOException {
        try {
            handOver(file, offset, offset + length);
            System.arraycopy(decodePicture(), 0, facts, 0, FACTS);
            int[] pixels = new int[facts[WIDTH] * facts[HEIGHT]];
            for (int start = 0, end; start < pixels.length; start = end) {
                end = start + Math.min(PIECE, pixels.length - start);
                copyPixels(pixels, start, end);
            }
            return pixels;
        } finally {
            clear();
        }
    }

    /** Gives the microseconds that a WAV or MIDI file lasts. The host has the sound while the action runs. */
    public static synchronized long sound(byte[] file, Runnable action) throws MediaException {
        try {
            handOver(file, 0, file.length);
            long duration = decodeSound();
            action.run();
            return duration;
        } finally {
            clear();
        }
    }

    private static void handOver(byte[] file, int from, int to) {
        for (int start = from, end; start < to; start = end) {
            end = start + Math.min(PIECE, to - start);
            append(file, start, end);
        }
    }

    private static native void append(byte[] file, int start, int end);

    /** Gives the facts. */
    private static native int[] decodePicture() throws IOException;

    private static native void copyPixels(int[] target, int start, int end);

    private static native long decodeSound() throws MediaException;

    private static native void clear();
}
