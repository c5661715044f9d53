package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Keys;

/** The items of a screen, which one has the focus, and how far they are scrolled. */
final class Pane {
    private static final int MARGIN = 2 * Theme.PADDING;
    static final int WIDTH = Math.max(1, Stage.WIDTH - 2 * MARGIN);
    /** How far the pointer moves before a tap becomes a scroll. */
    private static final int DRAG_THRESHOLD = 6;

    private final Screen screen;
    Item[] items = {};
    /** The items as they were last laid out. The event thread uses these. */
    private Item[] placed = items;
    private Item focused;
    private Item toReveal;
    private int height;
    private int scroll;
    private int pressedY;
    private int pressedScroll;
    private boolean isDragging;
    private Item pressed;

    Pane(Screen screen) {
        this.screen = screen;
    }

    /** Replaces the items, and makes the screen the owner of the new ones. */
    void setItems(Item[] next) {
        for (Item item : items) {
            item.owner = null;
        }
        for (Item item : next) {
            item.owner = screen;
        }
        items = next;
        screen.refresh();
    }

    Item focused() {
        return focused != null && focused.owner == screen ? focused : null;
    }

    /** Has the focus and the view move to an item, or to the place in it that has the focus. */
    void reveal(Item item) {
        toReveal = item;
        screen.refresh();
    }

    int viewHeight() {
        return Math.max(1, screen.bodyHeight() - MARGIN);
    }

    void layOut() {
        Item[] previous = placed;
        placed = items;
        for (int i = 0; previous != placed && i < previous.length; i++) {
            if (previous[i].owner != screen) {
                previous[i].setVisible(false);
            }
        }
        height = Rows.layOut(placed, WIDTH);
        Item wanted = toReveal;
        toReveal = null;
        if (wanted != null && wanted.owner == screen) {
            if (wanted != focused && wanted.isFocusable()) {
                enter(wanted, 0);
            }
            scrollTo(wanted);
        }
        scroll = Math.max(0, Math.min(scroll, height - viewHeight()));
        for (Item item : placed) {
            boolean isVisible = isWithin(item, 0);
            item.setVisible(isVisible);
            if (isVisible && focused() == null && item.isFocusable()) {
                enter(item, 0);
            }
        }
    }

    void hide() {
        for (Item item : placed) {
            item.setVisible(false);
        }
    }

    /** Whether any of an item is within a distance of the view. */
    private boolean isWithin(Item item, int distance) {
        return item.y < scroll + viewHeight() + distance && item.y + item.height > scroll - distance;
    }

    private void scrollTo(Item item) {
        int inner = item.focusTop();
        int top = inner == 0 ? item.y : item.contentTop() + inner;
        int bottom = item.contentTop() + item.focusBottom();
        scroll = Math.min(Math.max(scroll, bottom - viewHeight()), top);
    }

    private void enter(Item item, int direction) {
        Item previous = focused;
        focused = item;
        if (previous != null) {
            previous.focusLost();
        }
        item.focusGained(direction);
    }

    void paint(Graphics g) {
        int bodyHeight = screen.bodyHeight();
        Theme.fill(g, Theme.PAPER, 0, 0, Stage.WIDTH, bodyHeight);
        for (Item item : placed) {
            if (isWithin(item, MARGIN)) {
                item.paint(g.within(MARGIN + item.x, MARGIN + item.y - scroll, item.width, item.height),
                        item == focused);
            }
        }
        if (height > viewHeight()) {
            int thumb = Math.max(2 * MARGIN, bodyHeight * viewHeight() / height);
            int y = (int) ((long) (bodyHeight - thumb) * scroll / (height - viewHeight()));
            Theme.fill(g, Theme.BORDER, Stage.WIDTH - MARGIN + 1, y, MARGIN - 1, thumb);
        }
    }

    /** Tells whether the key had a use. */
    boolean key(int kind, int code) {
        layOut();
        Item item = focused();
        if (item != null && item.key(kind, code)) {
            reveal(item);
            return true;
        }
        int action = Keys.action(Keys.fireForSpace(code));
        if (kind == Device.KEY_UP || action == 0 || action > Canvas.FIRE) {
            return false;
        }
        if (action == Canvas.FIRE) {
            return kind == Device.KEY_DOWN && item != null && item.activate();
        }
        if (item != null && isWithin(item, 0) && item.move(action)) {
            reveal(item);
        } else {
            traverse(action);
        }
        return true;
    }

    /** Moves to the next item that takes the focus, or scrolls, so that the text on the way can be read. */
    private void traverse(int action) {
        int sign = action == Canvas.UP || action == Canvas.LEFT ? -1 : 1;
        int step = Math.max(1, viewHeight() / 3);
        int from = Copies.indexOf(placed, focused());
        if (from >= 0 && !isWithin(placed[from], 0) && (placed[from].y < scroll) == (sign < 0)) {
            scroll += sign * step;
            return;
        }
        for (int i = from + sign; i >= 0 && i < placed.length; i += sign) {
            if (placed[i].isFocusable() && isWithin(placed[i], step)) {
                enter(placed[i], action);
                reveal(placed[i]);
                return;
            }
        }
        scroll += sign * step;
    }

    void pointer(int kind, int screenX, int screenY) {
        layOut();
        int x = screenX - MARGIN;
        int y = screenY - MARGIN + scroll;
        if (kind == Device.POINTER_DOWN) {
            pressedY = screenY;
            pressedScroll = scroll;
            isDragging = false;
            pressed = itemAt(x, y);
            if (pressed != null && pressed != focused) {
                enter(pressed, 0);
            }
        }
        Item item = pressed != null && pressed.owner == screen ? pressed : null;
        if (item != null && item.pointer(kind, x - item.x, y - item.contentTop())) {
            return;
        }
        isDragging |= Math.abs(screenY - pressedY) > DRAG_THRESHOLD;
        if (isDragging) {
            scroll = pressedScroll + pressedY - screenY;
        } else if (kind == Device.POINTER_UP && item != null && !item.tap(x - item.x, y - item.contentTop())) {
            item.performDefault();
        }
    }

    private Item itemAt(int x, int y) {
        for (Item item : placed) {
            if (x >= item.x && x < item.x + item.width && y >= item.y && y < item.y + item.height
                    && item.isFocusable()) {
                return item;
            }
        }
        return null;
    }
}
