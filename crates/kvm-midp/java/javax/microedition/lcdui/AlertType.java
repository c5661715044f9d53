package javax.microedition.lcdui;

import java.kvm.midp.media.Clip;
import java.util.Objects;

/** What an alert is about, which decides its sound. */
public class AlertType {
    public static final AlertType INFO = new AlertType(76);
    public static final AlertType WARNING = new AlertType(67);
    public static final AlertType ERROR = new AlertType(55);
    public static final AlertType ALARM = new AlertType(84);
    public static final AlertType CONFIRMATION = new AlertType(79);

    private static final int MILLIS = 120;
    private static final int VOLUME = 60;

    /** A MIDI note, or 0 for no sound. */
    private final int note;

    protected AlertType() {
        this(0);
    }

    private AlertType(int note) {
        this.note = note;
    }

    public boolean playSound(Display display) {
        Objects.requireNonNull(display);
        return note != 0 && Clip.playNote(note, MILLIS, VOLUME);
    }
}
