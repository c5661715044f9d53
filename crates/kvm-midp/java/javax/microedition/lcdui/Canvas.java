package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Keys;

/** A displayable that the MIDlet draws, and whose input it gets. */
public abstract class Canvas extends Displayable {
    public static final int UP = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 5;
    public static final int DOWN = 6;
    public static final int FIRE = 8;
    public static final int GAME_A = 9;
    public static final int GAME_B = 10;
    public static final int GAME_C = 11;
    public static final int GAME_D = 12;
    public static final int KEY_NUM0 = '0';
    public static final int KEY_NUM1 = '1';
    public static final int KEY_NUM2 = '2';
    public static final int KEY_NUM3 = '3';
    public static final int KEY_NUM4 = '4';
    public static final int KEY_NUM5 = '5';
    public static final int KEY_NUM6 = '6';
    public static final int KEY_NUM7 = '7';
    public static final int KEY_NUM8 = '8';
    public static final int KEY_NUM9 = '9';
    public static final int KEY_STAR = '*';
    public static final int KEY_POUND = '#';

    boolean suppressesGameKeys;
    private boolean isFullScreen;
    private boolean hasRoomForBar;

    protected Canvas() {}

    protected abstract void paint(Graphics g);

    protected void showNotify() {}

    protected void hideNotify() {}

    @Override
    protected void sizeChanged(int width, int height) {}

    protected void keyPressed(int keyCode) {}

    protected void keyRepeated(int keyCode) {}

    protected void keyReleased(int keyCode) {}

    protected void pointerPressed(int x, int y) {}

    protected void pointerDragged(int x, int y) {}

    protected void pointerReleased(int x, int y) {}

    public boolean isDoubleBuffered() {
        return true;
    }

    public boolean hasPointerEvents() {
        return true;
    }

    public boolean hasPointerMotionEvents() {
        return true;
    }

    public boolean hasRepeatEvents() {
        return true;
    }

    public int getKeyCode(int gameAction) {
        return Keys.code(gameAction);
    }

    public String getKeyName(int keyCode) {
        return Keys.name(keyCode);
    }

    /** No code is refused: games pass 0 for "no key", and other phones' codes. */
    public int getGameAction(int keyCode) {
        return Keys.action(keyCode);
    }

    public void setFullScreenMode(boolean mode) {
        if (isFullScreen != mode) {
            isFullScreen = mode;
            hasRoomForBar = commands.length > 0;
            refresh();
        }
    }

    public final void repaint() {
        CanvasPainter.repaint(this, 0, 0, Stage.WIDTH, Stage.HEIGHT);
    }

    public final void repaint(int x, int y, int width, int height) {
        CanvasPainter.repaint(this, x, y, width, height);
    }

    public final void serviceRepaints() {
        CanvasPainter.service(this);
    }

    @Override
    final int bodyTop() {
        return isFullScreen ? 0 : super.bodyTop();
    }

    /** Few games expect their size to change, so commands that come after it is known take no room from it. */
    @Override
    final boolean hasSoftBar() {
        if (!isSizeKnown()) {
            hasRoomForBar = commands.length > 0;
        }
        return hasRoomForBar && !isFullScreen;
    }

    @Override
    final boolean showsSoftKeys() {
        return !isFullScreen;
    }

    @Override
    final boolean usesSoftKeys() {
        return commands.length > 0 && listener != null;
    }

    @Override
    final void resized(int height) {
        repaint();
        super.resized(height);
    }

    @Override
    final void enter() {
        repaint();
        showNotify();
    }

    @Override
    final void leave() {
        hideNotify();
    }

    @Override
    final void redraw() {
        if (!CanvasPainter.isPending() || Stage.menu != null) {
            super.redraw();
        }
    }

    @Override
    final void paintBody(Graphics g) {
        g.drawImage(CanvasPainter.CONTENT, 0, 0, 0);
    }

    @Override
    final void key(int kind, int code) {
        int keyCode = Keys.fireForSpace(code);
        if (suppressesGameKeys && Keys.action(keyCode) != 0) {
            return;
        }
        if (kind == Device.KEY_DOWN) {
            keyPressed(keyCode);
        } else if (kind == Device.KEY_UP) {
            keyReleased(keyCode);
        } else {
            keyRepeated(keyCode);
        }
    }

    @Override
    final void pointer(int kind, int x, int y) {
        if (kind == Device.POINTER_DOWN) {
            pointerPressed(x, y);
        } else if (kind == Device.POINTER_UP) {
            pointerReleased(x, y);
        } else {
            pointerDragged(x, y);
        }
    }
}
