package javax.microedition.lcdui;

import java.kvm.midp.Events;
import java.util.Objects;
import javax.microedition.midlet.MIDlet;

/** The MIDlet's hold on the screen. */
public class Display {
    public static final int LIST_ELEMENT = 1;
    public static final int CHOICE_GROUP_ELEMENT = 2;
    public static final int ALERT = 3;
    public static final int COLOR_BACKGROUND = 0;
    public static final int COLOR_FOREGROUND = 1;
    public static final int COLOR_HIGHLIGHTED_BACKGROUND = 2;
    public static final int COLOR_HIGHLIGHTED_FOREGROUND = 3;
    public static final int COLOR_BORDER = 4;
    public static final int COLOR_HIGHLIGHTED_BORDER = 5;

    private static final Display ONLY = new Display();

    static {
        new StageBridge().install();
    }

    private Display() {}

    public static Display getDisplay(MIDlet midlet) {
        Objects.requireNonNull(midlet);
        return ONLY;
    }

    public Displayable getCurrent() {
        return Stage.current;
    }

    public void setCurrent(Displayable next) {
        if (next instanceof Alert) {
            Displayable current = Stage.current;
            ((Alert) next).next = current instanceof Alert ? ((Alert) current).next : current;
        }
        if (next != null) {
            Stage.setCurrent(next);
        }
    }

    public void setCurrent(Alert alert, Displayable next) {
        Objects.requireNonNull(alert);
        if (Objects.requireNonNull(next) instanceof Alert) {
            throw new IllegalArgumentException("An alert cannot follow an alert");
        }
        alert.next = next;
        Stage.setCurrent(alert);
    }

    public void setCurrentItem(Item item) {
        Screen owner = item.owner;
        if (!(owner instanceof Form)) {
            throw new IllegalStateException("The item is not in a form");
        }
        owner.pane.reveal(item);
        Stage.setCurrent(owner);
    }

    public void callSerially(Runnable task) {
        Events.post(Objects.requireNonNull(task));
    }

    public boolean isColor() {
        return true;
    }

    public int numColors() {
        return 1 << 24;
    }

    public int numAlphaLevels() {
        return 256;
    }

    public int getColor(int specifier) {
        switch (specifier) {
            case COLOR_BACKGROUND: case COLOR_HIGHLIGHTED_FOREGROUND: return Theme.PAPER;
            case COLOR_FOREGROUND: return Theme.INK;
            case COLOR_HIGHLIGHTED_BACKGROUND: case COLOR_HIGHLIGHTED_BORDER: return Theme.ACCENT;
            case COLOR_BORDER: return Theme.BORDER;
            default: throw new IllegalArgumentException("Illegal colour specifier: " + specifier);
        }
    }

    public int getBorderStyle(boolean highlighted) {
        return Graphics.SOLID;
    }

    public int getBestImageWidth(int imageType) {
        Checks.argument(imageType >= LIST_ELEMENT && imageType <= ALERT, "image type", imageType);
        return imageType == ALERT ? 48 : 16;
    }

    public int getBestImageHeight(int imageType) {
        return getBestImageWidth(imageType);
    }

    public boolean flashBacklight(int millis) {
        Checks.argument(millis >= 0, "duration", millis);
        return false;
    }

    public boolean vibrate(int millis) {
        Checks.argument(millis >= 0, "duration", millis);
        return false;
    }
}
