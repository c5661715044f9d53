package java.kvm.midp;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Image;

/** What the other packages of the profile need from lcdui, and MIDlets must not see. */
public abstract class Bridge {
    private static Bridge lcdui;

    protected Bridge() {}

    public final void install() {
        lcdui = this;
    }

    /** Display's initialiser installs the bridge, and runs before the MIDlet does. */
    public static Bridge lcdui() {
        return lcdui;
    }

    /** Takes one of {@link Device}'s inputs, on the event thread. */
    public abstract void deliver(int kind, int first, int second);

    /** Whether the MIDlet has asked for something to be shown. */
    public abstract boolean hasScreen();

    public abstract int[] pixels(Image image);

    /** A mutable image that can be transparent. */
    public abstract Image newLayer(int width, int height, int argb);

    /** Makes a canvas get no events for keys that have game actions. */
    public abstract void suppressGameKeys(Canvas canvas);

    /** Shows part of an image as the same part of a canvas, if that is on the screen. */
    public abstract void flush(Canvas canvas, Image buffer, int x, int y, int width, int height);
}
