package javax.microedition.lcdui;

import java.kvm.midp.Events;
import java.util.Objects;

/** Something that takes the screen: a title and a ticker, a body, and the labels of the soft keys. */
public abstract class Displayable {
    Command[] commands = {};
    CommandListener listener;
    String title;
    Ticker ticker;
    /** The height that the MIDlet was last told of, or 0. */
    private int knownHeight;

    Displayable() {}

    public String getTitle() {
        return title;
    }

    public void setTitle(String title) {
        this.title = title;
        refresh();
    }

    public Ticker getTicker() {
        return ticker;
    }

    public void setTicker(Ticker ticker) {
        this.ticker = ticker;
        refresh();
    }

    public boolean isShown() {
        return Stage.current == this && (Stage.shown != this || Stage.menu == null);
    }

    public void addCommand(Command command) {
        Objects.requireNonNull(command);
        synchronized (Stage.LOCK) {
            commands = Copies.including(commands, command);
        }
        refresh();
    }

    public void removeCommand(Command command) {
        synchronized (Stage.LOCK) {
            commands = Copies.excluding(commands, command);
        }
        refresh();
    }

    public void setCommandListener(CommandListener listener) {
        this.listener = listener;
    }

    public int getWidth() {
        return Stage.WIDTH;
    }

    public int getHeight() {
        int height = bodyHeight();
        knownHeight = knownHeight == 0 ? height : knownHeight;
        return height;
    }

    protected void sizeChanged(int width, int height) {}

    final void refresh() {
        if (Stage.current == this) {
            Stage.refresh();
        }
    }

    /** Tells the MIDlet if the body has changed its size. */
    final void noticeSize() {
        int before = knownHeight;
        int height = bodyHeight();
        knownHeight = height;
        if (before != 0 && before != height) {
            Events.guard(() -> resized(height));
        }
    }

    final boolean isSizeKnown() {
        return knownHeight != 0;
    }

    void resized(int height) {
        sizeChanged(Stage.WIDTH, height);
    }

    int bodyTop() {
        return (title == null ? 0 : Theme.BAR_HEIGHT) + (ticker == null ? 0 : Theme.BAR_HEIGHT);
    }

    final int bodyHeight() {
        return Math.max(1, Stage.HEIGHT - bodyTop() - (hasSoftBar() ? Theme.BAR_HEIGHT : 0));
    }

    boolean hasSoftBar() {
        return true;
    }

    /** Whether the labels of the soft keys are drawn, in a bar or over the body. */
    boolean showsSoftKeys() {
        return true;
    }

    /** Whether the soft keys run commands, and so send no key events. */
    boolean usesSoftKeys() {
        return true;
    }

    /** The commands on offer now. */
    Command[] offeredCommands() {
        return commands;
    }

    /** The item whose commands are on offer too, or null. */
    Item focusedItem() {
        return null;
    }

    void perform(Command command) {
        CommandListener told = listener;
        if (told != null) {
            told.commandAction(command, this);
        }
    }

    void redraw() {
        synchronized (CanvasPainter.CONTENT) {
            Stage.present(this);
        }
    }

    abstract void enter();

    abstract void leave();

    abstract void paintBody(Graphics g);

    /** The kinds of input are Device's. */
    abstract void key(int kind, int code);

    abstract void pointer(int kind, int x, int y);

    void type(char character) {}
}
