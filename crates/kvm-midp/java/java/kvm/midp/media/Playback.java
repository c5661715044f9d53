package java.kvm.midp.media;

import java.kvm.midp.Events;

/** The playing of a clip. It keeps time by the VM's clock, so that events come with or without a speaker. */
public final class Playback {
    public static final int FOREVER = -1;

    /** Keeps a clip with no length from flooding the event queue as it loops. */
    private static final int SHORTEST_LOOP_MILLIS = 10;

    private static int voices;

    /** Is called on the event thread, with the lock held. */
    public interface Listener {
        void reachedEnd(boolean isLastLoop);
    }

    private final Clip clip;
    /** Its owner's lock, which is held for every call. */
    private final Object lock;
    private final Listener listener;
    private final int voice = newVoice();
    private int volume = 100;
    private int loops = 1;
    private int loopsLeft;
    /** Where it stands if it is stopped, in microseconds. */
    private long position;
    /** When this loop's beginning was, if it is playing. */
    private long origin;
    private Events.Delayed ending;
    /** Counts stops, so that an ending which was already on its way can be told from the present one. */
    private int epoch;

    public Playback(Clip clip, Object lock, Listener listener) {
        this.clip = clip;
        this.lock = lock;
        this.listener = listener;
    }

    private static synchronized int newVoice() {
        return ++voices;
    }

    private static long now() {
        return System.nanoTime() / 1000;
    }

    long duration() {
        return clip.duration;
    }

    public boolean isPlaying() {
        return ending != null;
    }

    long position() {
        return isPlaying() ? Math.min(now() - origin, clip.duration) : position;
    }

    public void setLoops(int count) {
        loops = count;
        loopsLeft = 0;
    }

    public void setVolume(int level) {
        volume = level;
        Clip.setVolume(voice, level);
    }

    public void start() {
        position = position >= clip.duration ? 0 : position;
        resume();
    }

    private void resume() {
        loopsLeft = loopsLeft == 0 ? loops : loopsLeft;
        clip.play(voice, position, loopsLeft, volume);
        origin = now() - position;
        awaitEnd(0);
    }

    public void stop() {
        if (isPlaying()) {
            position = position();
            ending.cancel();
            ending = null;
            epoch++;
            Clip.stop(voice);
        }
    }

    public long seek(long micros) {
        boolean wasPlaying = isPlaying();
        stop();
        position = Math.max(0, Math.min(micros, clip.duration));
        if (wasPlaying) {
            resume();
        }
        return position;
    }

    private void awaitEnd(int leastMillis) {
        int awaited = epoch;
        ending = Events.postAfter(Math.max(leastMillis, (origin + clip.duration - now() + 999) / 1000), () -> {
            synchronized (lock) {
                if (epoch == awaited) {
                    end();
                }
            }
        });
    }

    private void end() {
        boolean isLast = loopsLeft != FOREVER && --loopsLeft == 0;
        if (isLast) {
            position = clip.duration;
            ending = null;
        } else {
            origin += clip.duration;
            awaitEnd(SHORTEST_LOOP_MILLIS);
        }
        listener.reachedEnd(isLast);
    }
}
