package java.kvm.midp.media;

import java.kvm.midp.Events;
import java.util.ArrayList;
import javax.microedition.media.Control;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

/** The player of every kind of sound. */
public final class ClipPlayer implements Player {
    public static final String TONES = "audio/x-tone-seq";

    private static final String CONTROL_PACKAGE = "javax.microedition.media.control.";

    /** Not the player itself, which the MIDlet can lock. */
    private final Object lock = new Object();
    private final ArrayList<PlayerListener> listeners = new ArrayList<>();
    private final Volume volume = new Volume();
    /** Null unless this is the tone device. */
    private final ToneControl toneControl;
    private final String type;
    private byte[] file;
    private Playback playback;
    private int state = UNREALIZED;
    private int loops = 1;

    /** With no file, it is the tone device. */
    public ClipPlayer(byte[] file, String type) {
        this.file = file;
        this.type = type;
        toneControl = file == null ? this::setSequence : null;
    }

    private void use(Clip clip) {
        playback = new Playback(clip, lock, isLast -> {
            state = isLast ? PREFETCHED : state;
            tell(PlayerListener.END_OF_MEDIA, clip.duration);
            if (!isLast) {
                tell(PlayerListener.STARTED, 0L);
            }
        });
        playback.setLoops(loops);
        volume.apply();
    }

    private void setSequence(byte[] sequence) {
        synchronized (lock) {
            if (state != REALIZED) {
                throw new IllegalStateException("The sequence is set before the player is prefetched");
            }
            if (sequence == null) {
                throw new IllegalArgumentException("The sequence is null");
            }
            use(ToneSequence.parse(sequence));
        }
    }

    private void require(int leastState) {
        if (state < leastState) {
            throw new IllegalStateException(state == CLOSED ? "The player is closed" : "The player is not realized");
        }
    }

    private void tell(String event, Object data) {
        for (PlayerListener listener : listeners) {
            Events.post(() -> listener.playerUpdate(this, event, data));
        }
    }

    @Override
    public void realize() throws MediaException {
        synchronized (lock) {
            require(UNREALIZED);
            if (state == UNREALIZED) {
                try {
                    use(file == null ? Clip.ofTones(new int[0])
                            : type.equals(TONES) ? ToneSequence.parse(file) : Clip.ofFile(file));
                } catch (IllegalArgumentException malformed) {
                    throw new MediaException(malformed.getMessage());
                }
                state = REALIZED;
            }
        }
    }

    @Override
    public void prefetch() throws MediaException {
        synchronized (lock) {
            realize();
            state = Math.max(state, PREFETCHED);
        }
    }

    @Override
    public void start() throws MediaException {
        synchronized (lock) {
            prefetch();
            if (state != STARTED) {
                state = STARTED;
                playback.start();
                tell(PlayerListener.STARTED, playback.position());
            }
        }
    }

    @Override
    public void stop() {
        synchronized (lock) {
            require(UNREALIZED);
            if (state == STARTED) {
                state = PREFETCHED;
                playback.stop();
                tell(PlayerListener.STOPPED, playback.position());
            }
        }
    }

    @Override
    public void deallocate() {
        synchronized (lock) {
            stop();
            state = Math.min(state, REALIZED);
        }
    }

    @Override
    public void close() {
        synchronized (lock) {
            if (state == STARTED) {
                playback.stop();
            }
            if (state != CLOSED) {
                state = CLOSED;
                file = null;
                playback = null;
                tell(PlayerListener.CLOSED, null);
            }
        }
    }

    @Override
    public long setMediaTime(long micros) {
        synchronized (lock) {
            require(REALIZED);
            return playback.seek(micros);
        }
    }

    @Override
    public long getMediaTime() {
        synchronized (lock) {
            require(UNREALIZED);
            return playback == null ? TIME_UNKNOWN : playback.position();
        }
    }

    @Override
    public long getDuration() {
        synchronized (lock) {
            require(UNREALIZED);
            return playback == null ? TIME_UNKNOWN : playback.duration();
        }
    }

    @Override
    public int getState() {
        return state;
    }

    @Override
    public String getContentType() {
        require(REALIZED);
        return type;
    }

    @Override
    public void setLoopCount(int count) {
        synchronized (lock) {
            require(UNREALIZED);
            if (state == STARTED) {
                throw new IllegalStateException("The player is started");
            }
            if (count < 1 && count != Playback.FOREVER) {
                throw new IllegalArgumentException("Illegal loop count: " + count);
            }
            loops = count;
            if (playback != null) {
                playback.setLoops(count);
            }
        }
    }

    @Override
    public void addPlayerListener(PlayerListener listener) {
        synchronized (lock) {
            require(UNREALIZED);
            if (listener != null && !listeners.contains(listener)) {
                listeners.add(listener);
            }
        }
    }

    @Override
    public void removePlayerListener(PlayerListener listener) {
        synchronized (lock) {
            require(UNREALIZED);
            listeners.remove(listener);
        }
    }

    @Override
    public Control[] getControls() {
        require(REALIZED);
        return toneControl == null ? new Control[] {volume} : new Control[] {volume, toneControl};
    }

    @Override
    public Control getControl(String controlType) {
        require(REALIZED);
        if (controlType == null) {
            throw new IllegalArgumentException("The type of control is null");
        }
        String name = controlType.startsWith(CONTROL_PACKAGE) ? controlType.substring(CONTROL_PACKAGE.length())
                : controlType;
        return name.equals("VolumeControl") ? volume : name.equals("ToneControl") ? toneControl : null;
    }

    private final class Volume implements VolumeControl {
        private int level = 100;
        private boolean isMuted;

        void apply() {
            if (playback != null) {
                playback.setVolume(isMuted ? 0 : level);
            }
        }

        private void change(int newLevel, boolean mutes) {
            synchronized (lock) {
                if (level != newLevel || isMuted != mutes) {
                    level = newLevel;
                    isMuted = mutes;
                    apply();
                    tell(PlayerListener.VOLUME_CHANGED, this);
                }
            }
        }

        @Override
        public int getLevel() {
            return level;
        }

        @Override
        public int setLevel(int newLevel) {
            change(Math.max(0, Math.min(newLevel, 100)), isMuted);
            return level;
        }

        @Override
        public boolean isMuted() {
            return isMuted;
        }

        @Override
        public void setMute(boolean mute) {
            change(level, mute);
        }
    }
}
