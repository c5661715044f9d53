package java.kvm.midp.media;

import java.kvm.midp.Decoding;
import javax.microedition.media.MediaException;

/** A sound that never changes: a WAV or MIDI file, or tones. The speaker keeps nothing of it between plays. */
public final class Clip {
    /** The voice of single notes. Each one ends the one before. */
    private static final int NOTE_VOICE = 0;

    /** In microseconds. */
    final long duration;
    private final byte[] file;
    private final int[] tones;

    private Clip(long duration, byte[] file, int[] tones) {
        this.duration = duration;
        this.file = file;
        this.tones = tones;
    }

    public static Clip ofFile(byte[] file) throws MediaException {
        return new Clip(Decoding.sound(file, () -> {}), file, null);
    }

    /** Each tone is three numbers: millihertz, or 0 for a rest; microseconds; and a volume up to 100. */
    public static Clip ofTones(int[] tones) {
        long duration = 0;
        for (int i = 1; i < tones.length; i += 3) {
            duration += tones[i];
        }
        return new Clip(duration, null, tones);
    }

    /** The pitch of a MIDI note. */
    static int millihertz(int note) {
        return (int) Math.round(440_000 * Math.pow(2, (note - 69) / 12.0));
    }

    public static int micros(long millis) {
        return (int) Math.min(millis, Integer.MAX_VALUE / 1000) * 1000;
    }

    /** Tells whether there is a speaker. */
    public static boolean playNote(int note, int millis, int volume) {
        return ofTones(new int[] {millihertz(note), micros(millis), 100}).play(NOTE_VOICE, 0, 1, volume);
    }

    /** Plays it in place of whatever the voice plays. */
    boolean play(int voice, long fromMicros, int loops, int volume) {
        if (!hasSpeaker()) {
            return false;
        }
        if (file == null) {
            play(voice, tones, fromMicros, loops, volume);
            return true;
        }
        try {
            Decoding.sound(file, () -> play(voice, null, fromMicros, loops, volume));
            return true;
        } catch (MediaException refused) {
            throw new IllegalStateException("A sound that was decoded once is refused now", refused);
        }
    }

    private static native boolean hasSpeaker();

    /** Without tones, it plays the sound that has just been decoded. */
    private static native void play(int voice, int[] tones, long fromMicros, int loops, int volume);

    static native void setVolume(int voice, int volume);

    static native void stop(int voice);
}
