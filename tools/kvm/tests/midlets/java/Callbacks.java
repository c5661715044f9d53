import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Every callback, as it comes. */
public class Callbacks extends Probe {
    private final Thread first = Thread.currentThread();

    private void note(Object... parts) {
        say(parts);
        if (Thread.currentThread() != first) {
            say("on another thread");
        }
    }

    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        note("startApp");
        if (display().getCurrent() == null) {
            display().setCurrent(new Noting("one"));
            display().callSerially(() -> note("callSerially"));
            note("startApp returns");
        }
    }

    @Override
    protected void destroyApp(boolean unconditional) {
        note("destroyApp", unconditional);
    }

    private final class Noting extends Canvas {
        private final String name;

        Noting(String name) {
            this.name = name;
        }

        @Override
        protected void paint(Graphics g) {
            note(name, "paint", g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight(), g.getColor());
            g.setColor(0x123456);
            g.translate(5, 5);
        }

        @Override
        protected void showNotify() {
            note(name, "showNotify", isShown(), getHeight());
        }

        @Override
        protected void hideNotify() {
            note(name, "hideNotify", isShown());
        }

        @Override
        protected void sizeChanged(int width, int height) {
            note(name, "sizeChanged", width, height);
        }

        @Override
        protected void keyPressed(int code) {
            note(name, "keyPressed", code, getGameAction(code), getKeyName(code));
            if (code == 'x') {
                throw new IllegalStateException("from a key");
            } else if (code == getKeyCode(UP)) {
                repaint(1, 2, 3, 4);
                repaint(10, 20, 1, 1);
                display().callSerially(() -> note("callSerially"));
            } else if (code == 'p') {
                notifyPaused();
            } else if (code == 'q') {
                repaint(-5, -5, 6, 7);
                serviceRepaints();
                note("serviceRepaints returns");
            } else if (code == 'n') {
                display().setCurrent(new Noting("two"));
            } else if (getGameAction(code) == FIRE && name.equals("two")) {
                setTitle("Title");
            }
        }

        @Override
        protected void keyRepeated(int code) {
            note(name, "keyRepeated", code);
        }

        @Override
        protected void keyReleased(int code) {
            note(name, "keyReleased", code);
        }

        @Override
        protected void pointerPressed(int x, int y) {
            note(name, "pointerPressed", x, y);
        }

        @Override
        protected void pointerDragged(int x, int y) {
            note(name, "pointerDragged", x, y);
        }

        @Override
        protected void pointerReleased(int x, int y) {
            note(name, "pointerReleased", x, y);
        }
    }
}
