package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Events;
import java.kvm.midp.Keys;

/**
 * What is on the screen: it switches displayables, composes frames and routes input.
 *
 * <p>A MIDlet changes displayables and items from any thread. Each change replaces a whole value, such as an array of
 * items, so drawing takes no lock, and no lock of ours is held while the MIDlet is called.
 */
final class Stage {
    static final int WIDTH = Device.width();
    static final int HEIGHT = Device.height();
    /** Held for a change that reads what it replaces. */
    static final Object LOCK = new Object();

    private static final int ANIMATION_PERIOD = 100;
    private static final Image FRAME = Image.createImage(WIDTH, HEIGHT);

    /** What the MIDlet last asked for. */
    static Displayable current;
    /** What the event thread has put on the screen. */
    static Displayable shown;
    /** The menu that is open over it, or null. */
    static Menu menu;

    private static boolean isRefreshQueued;
    private static boolean isAnimationQueued;
    /** Whether the displayable got the press of the pointer, and so gets the rest. */
    private static boolean hasPointer;

    private Stage() {}

    static boolean isScreen(Image image) {
        return image == FRAME || image == CanvasPainter.CONTENT;
    }

    static void setCurrent(Displayable next) {
        current = next;
        Events.post(Stage::catchUp);
        if (next instanceof Canvas) {
            // So the first paint comes before whatever the MIDlet asks for next.
            ((Canvas) next).repaint();
        }
        refresh();
    }

    /** Shows the current displayable. Only the event thread calls this. */
    static void catchUp() {
        Displayable next = current;
        Displayable previous = shown;
        if (next == previous) {
            return;
        }
        shown = null;
        if (previous != null && menu == null) {
            Events.guard(previous::leave);
        }
        menu = null;
        hasPointer = false;
        Keys.forget();
        shown = next;
        if (next == null) {
            Device.present(Image.createImage(WIDTH, HEIGHT).pixels);
            return;
        }
        next.noticeSize();
        Events.guard(next::enter);
        refresh();
    }

    static void setMenu(Menu next) {
        menu = next;
        Keys.forget();
        if (shown instanceof Canvas) {
            Events.guard(next == null ? shown::enter : shown::leave);
        }
        refresh();
    }

    /** Has the frame composed again, soon. */
    static void refresh() {
        if (!isRefreshQueued) {
            isRefreshQueued = true;
            Events.post(() -> {
                isRefreshQueued = false;
                Displayable displayable = shown;
                if (displayable != null) {
                    displayable.noticeSize();
                    displayable.redraw();
                }
            });
        }
    }

    /** The step of animations. Whatever draws with it is drawn again at the next. */
    static int animate() {
        if (!isAnimationQueued) {
            isAnimationQueued = true;
            Events.postAfter(ANIMATION_PERIOD - Device.millis() % ANIMATION_PERIOD, () -> {
                isAnimationQueued = false;
                refresh();
            });
        }
        return (int) (Device.millis() / ANIMATION_PERIOD & Integer.MAX_VALUE);
    }

    /** Composes a frame and shows it. */
    static void present(Displayable displayable) {
        Graphics g = new NokiaGraphics(FRAME);
        displayable.paintBody(g.within(0, displayable.bodyTop(), WIDTH, displayable.bodyHeight()));
        Chrome.paint(g, displayable, menu);
        Device.present(FRAME.pixels);
    }

    static void deliver(int kind, int first, int second) {
        catchUp();
        Displayable target = shown;
        if (target == null) {
            return;
        }
        if (kind == Device.POINTER_DOWN) {
            hasPointer = false;
            int softKey = Chrome.softKeyAt(target, menu, first, second);
            if (softKey != 0) {
                key(target, Device.KEY_DOWN, softKey);
            } else if (menu != null) {
                menu.tap(first, second);
            } else {
                hasPointer = second >= target.bodyTop();
            }
        }
        if (kind == Device.POINTER_DOWN || kind == Device.POINTER_DRAG || kind == Device.POINTER_UP) {
            if (hasPointer) {
                target.pointer(kind, first, second - target.bodyTop());
            }
        } else if (kind != Device.TEXT) {
            key(target, kind, first);
        } else if (menu == null) {
            target.type((char) first);
        }
    }

    private static void key(Displayable target, int kind, int code) {
        if (menu != null) {
            menu.key(kind, code);
        } else if ((code == Keys.SOFT_LEFT || code == Keys.SOFT_RIGHT) && target.usesSoftKeys()) {
            if (kind == Device.KEY_DOWN) {
                new SoftKeys(target).press(code);
            }
        } else {
            target.key(kind, code);
        }
    }
}
