package javax.microedition.lcdui;

import java.kvm.midp.Events;
import java.util.Objects;

/** A part of a form: a label, if it has one, above its content. */
public abstract class Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_TOP = 0x10;
    public static final int LAYOUT_BOTTOM = 0x20;
    public static final int LAYOUT_VCENTER = 0x30;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;
    public static final int LAYOUT_SHRINK = 0x400;
    public static final int LAYOUT_EXPAND = 0x800;
    public static final int LAYOUT_VSHRINK = 0x1000;
    public static final int LAYOUT_VEXPAND = 0x2000;
    public static final int LAYOUT_2 = 0x4000;
    public static final int PLAIN = 0;
    public static final int HYPERLINK = 1;
    public static final int BUTTON = 2;

    private static final int LAYOUT_BITS = 0x7f33;
    private static final int UNLOCKED = -1;

    Screen owner;
    Command[] commands = {};
    /** Its place in the pane, label included. */
    int x;
    int y;
    int width;
    int height;

    private String label;
    private Lines labelLines;
    private int layout;
    private int lockedWidth = UNLOCKED;
    private int lockedHeight = UNLOCKED;
    private Command defaultCommand;
    private ItemCommandListener listener;

    Item(String label) {
        this.label = label;
    }

    public String getLabel() {
        return label;
    }

    public void setLabel(String label) {
        checkNotInAlert();
        this.label = label;
        refresh();
    }

    public int getLayout() {
        return layout;
    }

    public void setLayout(int layout) {
        checkNotInAlert();
        changeLayout(layout);
    }

    final void changeLayout(int layout) {
        Checks.argument((layout & ~LAYOUT_BITS) == 0, "layout", layout);
        this.layout = layout;
        refresh();
    }

    public void addCommand(Command command) {
        checkNotInAlert();
        Objects.requireNonNull(command);
        synchronized (Stage.LOCK) {
            commands = Copies.including(commands, command);
        }
        refresh();
    }

    public void removeCommand(Command command) {
        synchronized (Stage.LOCK) {
            commands = Copies.excluding(commands, command);
            defaultCommand = defaultCommand == command ? null : defaultCommand;
        }
        refresh();
    }

    public void setDefaultCommand(Command command) {
        checkNotInAlert();
        if (command != null) {
            addCommand(command);
        }
        defaultCommand = command;
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        checkNotInAlert();
        this.listener = listener;
    }

    public int getMinimumWidth() {
        return minimumWidth();
    }

    public int getMinimumHeight() {
        return labelHeight(Pane.WIDTH) + minimumContentHeight();
    }

    public int getPreferredWidth() {
        return preferredWidth();
    }

    public int getPreferredHeight() {
        return preferredHeight(Math.min(preferredWidth(), Pane.WIDTH));
    }

    public void setPreferredSize(int width, int height) {
        checkNotInAlert();
        Checks.argument(Math.min(width, height) >= UNLOCKED, "size", Math.min(width, height));
        lockedWidth = width;
        lockedHeight = height;
        refresh();
    }

    public void notifyStateChanged() {
        Screen form = owner;
        if (!(form instanceof Form)) {
            throw new IllegalStateException("The item is not in a form");
        }
        Events.post(() -> form.changed(this));
    }

    private void checkNotInAlert() {
        if (owner instanceof Alert) {
            throw new IllegalStateException("The item is in an alert");
        }
    }

    /** Whether it is as its constructor left it, with no label. */
    final boolean isBare() {
        return label == null && layout == LAYOUT_DEFAULT && commands.length == 0 && listener == null
                && lockedWidth == UNLOCKED && lockedHeight == UNLOCKED;
    }

    final void refresh() {
        Screen screen = owner;
        if (screen != null) {
            screen.refresh();
        }
    }

    /** The user has changed it. */
    final void changed() {
        Screen screen = owner;
        if (screen != null) {
            screen.pane.reveal(this);
            screen.changed(this);
        }
    }

    final void perform(Command command) {
        ItemCommandListener told = listener;
        if (told != null) {
            told.commandAction(command, this);
        }
    }

    /** Runs the default command, or else the only one, and tells whether there was one. */
    final boolean performDefault() {
        Command[] offered = commands;
        Command command = defaultCommand == null && offered.length == 1 ? offered[0] : defaultCommand;
        if (command != null) {
            perform(command);
        }
        return command != null;
    }

    final boolean has(int directive) {
        return (layout & directive) == directive;
    }

    final int alignmentOr(int inherited) {
        return (layout & LAYOUT_CENTER) == LAYOUT_DEFAULT ? inherited : layout & LAYOUT_CENTER;
    }

    final boolean hasLabel() {
        return label != null && !label.isEmpty();
    }

    private Lines labelLines(int limit) {
        String text = label;
        if (text == null || text.isEmpty()) {
            return null;
        }
        Lines lines = Lines.of(labelLines, text.endsWith("\n") ? text.trim() : text, Theme.BOLD, limit);
        labelLines = lines;
        return lines;
    }

    private int labelHeight(int limit) {
        Lines lines = labelLines(limit);
        return lines == null ? 0 : lines.height();
    }

    private int withLabel(int contentWidth) {
        Lines lines = labelLines(Pane.WIDTH);
        return lines == null ? contentWidth : Math.max(contentWidth, lines.width);
    }

    final int minimumWidth() {
        return withLabel(minimumContentWidth());
    }

    final int preferredWidth() {
        return lockedWidth != UNLOCKED ? Math.max(lockedWidth, minimumWidth()) : withLabel(contentWidth());
    }

    final int preferredHeight(int atWidth) {
        int labelHeight = labelHeight(atWidth);
        return lockedHeight == UNLOCKED
                ? labelHeight + contentHeight(atWidth)
                : Math.max(lockedHeight, labelHeight + minimumContentHeight());
    }

    final int contentTop() {
        return y + labelHeight(width);
    }

    final int placedContentHeight() {
        return y + height - contentTop();
    }

    final void paint(Graphics g, boolean isFocused) {
        Lines lines = labelLines(width);
        if (lines != null) {
            lines.paint(g, isFocused ? Theme.ACCENT : Theme.INK, 0, 0, Graphics.LEFT);
        }
        int contentHeight = placedContentHeight();
        paintContent(g.within(0, height - contentHeight, width, contentHeight), contentHeight, isFocused);
    }

    /** Whether it shares rows with other items even without LAYOUT_2. */
    boolean flows() {
        return false;
    }

    boolean startsRow() {
        return has(LAYOUT_NEWLINE_BEFORE) || !has(LAYOUT_2) && (!flows() || hasLabel());
    }

    boolean endsRow() {
        return has(LAYOUT_NEWLINE_AFTER) || !has(LAYOUT_2) && (!flows() || hasLabel());
    }

    int minimumContentWidth() {
        return Math.min(contentWidth(), Pane.WIDTH / 4);
    }

    int minimumContentHeight() {
        return contentHeight(Pane.WIDTH);
    }

    int contentWidth() {
        return Pane.WIDTH;
    }

    abstract int contentHeight(int atWidth);

    abstract void paintContent(Graphics g, int contentHeight, boolean isFocused);

    /** It has been given its place. */
    void placed() {}

    void setVisible(boolean isVisible) {}

    boolean isFocusable() {
        return commands.length > 0;
    }

    /** The direction is a game action, or 0. */
    void focusGained(int direction) {}

    void focusLost() {}

    /** The part of the content that the view follows. */
    int focusTop() {
        return 0;
    }

    int focusBottom() {
        return placedContentHeight();
    }

    /** This and the other kinds of input tell whether they had a use. It comes before move and activate. */
    boolean key(int kind, int code) {
        return false;
    }

    boolean move(int direction) {
        return false;
    }

    boolean activate() {
        return false;
    }

    /** It comes before scrolling and tap. */
    boolean pointer(int kind, int contentX, int contentY) {
        return false;
    }

    boolean tap(int contentX, int contentY) {
        return false;
    }

    void type(char character) {}
}
