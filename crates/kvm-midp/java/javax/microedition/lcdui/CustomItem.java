package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Events;
import java.kvm.midp.Keys;

/** An item that the MIDlet draws. */
public abstract class CustomItem extends Item {
    protected static final int NONE = 0;
    protected static final int TRAVERSE_HORIZONTAL = 1;
    protected static final int TRAVERSE_VERTICAL = 2;
    protected static final int KEY_PRESS = 4;
    protected static final int KEY_RELEASE = 8;
    protected static final int KEY_REPEAT = 0x10;
    protected static final int POINTER_PRESS = 0x20;
    protected static final int POINTER_RELEASE = 0x40;
    protected static final int POINTER_DRAG = 0x80;

    /** The x, y, width and height that it wants to be seen. */
    private int[] focusArea = new int[4];
    private boolean isVisible;
    private int knownWidth;
    private int knownHeight;

    protected CustomItem(String label) {
        super(label);
    }

    protected abstract int getMinContentWidth();

    protected abstract int getMinContentHeight();

    protected abstract int getPrefContentWidth(int height);

    protected abstract int getPrefContentHeight(int width);

    protected abstract void paint(Graphics g, int width, int height);

    protected void sizeChanged(int width, int height) {}

    protected void showNotify() {}

    protected void hideNotify() {}

    protected boolean traverse(int direction, int viewportWidth, int viewportHeight, int[] visibleArea) {
        return false;
    }

    protected void traverseOut() {}

    protected void keyPressed(int keyCode) {}

    protected void keyReleased(int keyCode) {}

    protected void keyRepeated(int keyCode) {}

    protected void pointerPressed(int x, int y) {}

    protected void pointerReleased(int x, int y) {}

    protected void pointerDragged(int x, int y) {}

    public int getGameAction(int keyCode) {
        return Keys.action(keyCode);
    }

    protected final int getInteractionModes() {
        return TRAVERSE_HORIZONTAL | TRAVERSE_VERTICAL | KEY_PRESS | KEY_RELEASE | KEY_REPEAT
                | POINTER_PRESS | POINTER_RELEASE | POINTER_DRAG;
    }

    protected final void invalidate() {
        refresh();
    }

    protected final void repaint() {
        refresh();
    }

    protected final void repaint(int x, int y, int width, int height) {
        refresh();
    }

    /** A size that the MIDlet gives. One item that throws must not keep the form from the screen. */
    private static int measure(java.util.function.IntSupplier size) {
        try {
            return Math.max(0, Math.min(size.getAsInt(), Short.MAX_VALUE));
        } catch (RuntimeException thrown) {
            Events.report(thrown);
            return 0;
        }
    }

    @Override
    final boolean flows() {
        return true;
    }

    @Override
    final int minimumContentWidth() {
        return measure(this::getMinContentWidth);
    }

    @Override
    final int minimumContentHeight() {
        return measure(this::getMinContentHeight);
    }

    @Override
    final int contentWidth() {
        return Math.max(minimumContentWidth(), measure(() -> getPrefContentWidth(-1)));
    }

    @Override
    final int contentHeight(int atWidth) {
        return Math.max(minimumContentHeight(), measure(() -> getPrefContentHeight(atWidth)));
    }

    @Override
    final void placed() {
        if (knownWidth != width || knownHeight != placedContentHeight()) {
            knownWidth = width;
            knownHeight = placedContentHeight();
            Events.guard(() -> sizeChanged(knownWidth, knownHeight));
        }
    }

    @Override
    final void setVisible(boolean isNowVisible) {
        if (isVisible != isNowVisible) {
            isVisible = isNowVisible;
            Events.guard(isVisible ? this::showNotify : this::hideNotify);
        }
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        if (isVisible) {
            Events.guard(() -> paint(g, width, contentHeight));
        }
    }

    @Override
    final boolean isFocusable() {
        return true;
    }

    @Override
    final void focusGained(int direction) {
        focusArea = new int[] {0, 0, width, placedContentHeight()};
        Events.guard(() -> move(direction));
    }

    @Override
    final void focusLost() {
        Events.guard(this::traverseOut);
    }

    @Override
    final int focusTop() {
        return focusArea[1];
    }

    @Override
    final int focusBottom() {
        return focusArea[1] + focusArea[3];
    }

    @Override
    final boolean move(int direction) {
        Screen form = owner;
        int[] area = {0, 0, width, placedContentHeight()};
        boolean isInside = form != null && traverse(direction, Pane.WIDTH, form.pane.viewHeight(), area);
        focusArea = isInside ? area : focusArea;
        return isInside;
    }

    /** The arrows traverse, and fire runs a command if there is one. */
    @Override
    final boolean key(int kind, int code) {
        int keyCode = Keys.fireForSpace(code);
        if (keyCode <= Keys.UP && keyCode >= Keys.RIGHT || keyCode == Keys.FIRE && commands.length > 0) {
            return false;
        }
        if (kind == Device.KEY_DOWN) {
            keyPressed(keyCode);
        } else if (kind == Device.KEY_UP) {
            keyReleased(keyCode);
        } else {
            keyRepeated(keyCode);
        }
        return true;
    }

    @Override
    final boolean pointer(int kind, int contentX, int contentY) {
        if (kind == Device.POINTER_DOWN) {
            pointerPressed(contentX, contentY);
        } else if (kind == Device.POINTER_UP) {
            pointerReleased(contentX, contentY);
        } else {
            pointerDragged(contentX, contentY);
        }
        return true;
    }
}
