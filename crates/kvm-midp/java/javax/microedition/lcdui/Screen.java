package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Keys;

/** A displayable that the profile draws. Each kind is a pane of items. */
public abstract class Screen extends Displayable {
    final Pane pane = new Pane(this);

    Screen(String title) {
        this.title = title;
    }

    /** The user has changed an item. */
    void changed(Item item) {}

    /** The fire key, when no item has a use for it. */
    void fire() {
        new SoftKeys(this).press(Keys.SOFT_LEFT);
    }

    @Override
    final Item focusedItem() {
        return pane.focused();
    }

    @Override
    void enter() {}

    @Override
    void leave() {
        pane.hide();
    }

    @Override
    final void redraw() {
        pane.layOut();
        super.redraw();
    }

    @Override
    final void paintBody(Graphics g) {
        pane.paint(g);
    }

    @Override
    final void key(int kind, int code) {
        if (!pane.key(kind, code) && kind == Device.KEY_DOWN && Keys.action(Keys.fireForSpace(code)) == Canvas.FIRE) {
            Item item = pane.focused();
            if (item == null || !item.performDefault()) {
                fire();
            }
        }
        refresh();
    }

    @Override
    final void pointer(int kind, int x, int y) {
        pane.pointer(kind, x, y);
        refresh();
    }

    @Override
    final void type(char character) {
        Item item = pane.focused();
        if (item != null) {
            item.type(character);
        }
    }
}
