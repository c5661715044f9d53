package com.nokia.mid.sound;

import java.kvm.midp.Events;
import java.kvm.midp.media.Clip;
import java.kvm.midp.media.Playback;
import java.kvm.midp.media.RingingTone;
import javax.microedition.media.MediaException;

/** A beep, a ringing tone or a WAV file. */
public class Sound {
    public static final int FORMAT_TONE = 1;
    public static final int FORMAT_WAV = 5;
    public static final int SOUND_PLAYING = 0;
    public static final int SOUND_STOPPED = 1;
    public static final int SOUND_UNINITIALIZED = 3;

    private static final int FULL_GAIN = 255;
    private static final int HIGHEST_FREQUENCY = 20_000;
    private static final int CONCURRENT_SOUNDS = 4;

    /** Null once it is released. */
    private Playback playback;
    private SoundListener listener;
    private int gain = FULL_GAIN;
    private int loops = 1;

    public Sound(int frequency, long millis) {
        use(beep(frequency, millis));
    }

    public Sound(byte[] data, int type) {
        use(parse(data, type));
    }

    public static int[] getSupportedFormats() {
        return new int[] {FORMAT_TONE, FORMAT_WAV};
    }

    public static int getConcurrentSoundCount(int type) {
        checkFormat(type);
        return CONCURRENT_SOUNDS;
    }

    private static void checkFormat(int type) {
        if (type != FORMAT_TONE && type != FORMAT_WAV) {
            throw new IllegalArgumentException("No such format: " + type);
        }
    }

    private static Clip beep(int frequency, long millis) {
        if (frequency < 0 || frequency > HIGHEST_FREQUENCY || millis <= 0) {
            throw new IllegalArgumentException("No such tone: " + frequency + " Hz for " + millis + " ms");
        }
        return Clip.ofTones(new int[] {frequency * 1000, Clip.micros(millis), 100});
    }

    private static Clip parse(byte[] data, int type) {
        checkFormat(type);
        try {
            return type == FORMAT_TONE ? RingingTone.parse(data) : Clip.ofFile(data.clone());
        } catch (MediaException damaged) {
            throw new IllegalArgumentException(damaged.getMessage());
        }
    }

    public void init(int frequency, long millis) {
        use(beep(frequency, millis));
    }

    public void init(byte[] data, int type) {
        use(parse(data, type));
    }

    private synchronized void use(Clip clip) {
        halt();
        playback = new Playback(clip, this, isLast -> {
            if (isLast) {
                tell(SOUND_STOPPED);
            }
        });
        playback.setVolume(gain * 100 / FULL_GAIN);
    }

    /** Plays it a number of times, or with 0 until it is stopped. */
    public synchronized void play(int loops) {
        if (loops < 0) {
            throw new IllegalArgumentException("A negative number of loops");
        }
        this.loops = loops == 0 ? Playback.FOREVER : loops;
        if (playback != null) {
            playback.stop();
            playback.seek(0);
            resume();
        }
    }

    public synchronized void resume() {
        if (playback != null && !playback.isPlaying()) {
            playback.setLoops(loops);
            playback.start();
            tell(SOUND_PLAYING);
        }
    }

    public synchronized void stop() {
        halt();
    }

    private void halt() {
        if (playback != null && playback.isPlaying()) {
            playback.stop();
            tell(SOUND_STOPPED);
        }
    }

    public synchronized void release() {
        halt();
        if (playback != null) {
            playback = null;
            tell(SOUND_UNINITIALIZED);
        }
    }

    public synchronized int getState() {
        return playback == null ? SOUND_UNINITIALIZED : playback.isPlaying() ? SOUND_PLAYING : SOUND_STOPPED;
    }

    public int getGain() {
        return gain;
    }

    public synchronized void setGain(int gain) {
        this.gain = Math.max(0, Math.min(gain, FULL_GAIN));
        if (playback != null) {
            playback.setVolume(this.gain * 100 / FULL_GAIN);
        }
    }

    public void setSoundListener(SoundListener listener) {
        this.listener = listener;
    }

    private void tell(int event) {
        SoundListener told = listener;
        if (told != null) {
            Events.post(() -> told.soundStateChanged(this, event));
        }
    }
}
