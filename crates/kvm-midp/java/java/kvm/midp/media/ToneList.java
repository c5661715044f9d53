package java.kvm.midp.media;

import java.util.Arrays;

/** Gathers the tones of a clip. */
final class ToneList {
    /** A few nested blocks can stand for more tones than there is memory, and the speaker takes a tune in one step. */
    private static final int MOST_TONES = 25_000;

    private int[] tones = new int[48];
    private int length;

    void add(int millihertz, long micros, int volume) {
        if (length == 3 * MOST_TONES) {
            throw new IllegalArgumentException("The tune is too long");
        }
        if (length == tones.length) {
            tones = Arrays.copyOf(tones, 2 * length);
        }
        tones[length++] = millihertz;
        tones[length++] = (int) Math.min(micros, Integer.MAX_VALUE);
        tones[length++] = volume;
    }

    Clip toClip() {
        return Clip.ofTones(Arrays.copyOf(tones, length));
    }
}
