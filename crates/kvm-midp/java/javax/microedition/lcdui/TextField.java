package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Keys;

/** Text that the user can edit. A {@link TextBox} is a screen with one. */
public class TextField extends Item {
    public static final int ANY = 0;
    public static final int EMAILADDR = 1;
    public static final int NUMERIC = 2;
    public static final int PHONENUMBER = 3;
    public static final int URL = 4;
    public static final int DECIMAL = 5;
    public static final int CONSTRAINT_MASK = 0xffff;
    public static final int PASSWORD = 0x10000;
    public static final int UNEDITABLE = 0x20000;
    public static final int SENSITIVE = 0x40000;
    public static final int NON_PREDICTIVE = 0x80000;
    public static final int INITIAL_CAPS_WORD = 0x100000;
    public static final int INITIAL_CAPS_SENTENCE = 0x200000;

    private static final int INSET = Theme.PADDING + 1;
    private static final int LINE = Theme.PLAIN.getHeight();

    private String text = "";
    private int caret;
    private int maxSize;
    private int constraints;
    private Lines lines;

    public TextField(String label, String text, int maxSize, int constraints) {
        super(label);
        Checks.argument(maxSize > 0, "maximum size", maxSize);
        this.maxSize = maxSize;
        this.constraints = checkConstraints(constraints);
        replaceAll(text);
    }

    private static int checkConstraints(int constraints) {
        Checks.argument((constraints & CONSTRAINT_MASK) <= DECIMAL, "constraints", constraints);
        return constraints;
    }

    /** A lone sign or point is allowed, since the user must pass through it. */
    private boolean allows(String candidate) {
        int kind = constraints & CONSTRAINT_MASK;
        String allowed = kind == PHONENUMBER ? "0123456789+*#-() pw" : kind == DECIMAL ? "0123456789." : "0123456789";
        if (kind != NUMERIC && kind != DECIMAL && kind != PHONENUMBER) {
            return candidate.length() <= maxSize;
        }
        long magnitude = 0;
        int sign = kind != PHONENUMBER && candidate.startsWith("-") ? 1 : 0;
        for (int i = sign; i < candidate.length(); i++) {
            int digit = allowed.indexOf(candidate.charAt(i));
            magnitude = kind == NUMERIC ? 10 * magnitude + digit : 0;
            if (digit < 0 || magnitude - sign > Integer.MAX_VALUE) {
                return false;
            }
        }
        return candidate.length() <= maxSize && candidate.indexOf('.') == candidate.lastIndexOf('.');
    }

    /** Replaces part of the text, unless the result is not allowed. */
    private boolean tryReplace(int start, int end, String replacement) {
        synchronized (Stage.LOCK) {
            int from = Math.max(0, Math.min(start, text.length()));
            int to = Math.max(from, Math.min(end, text.length()));
            String result = text.substring(0, from) + replacement + text.substring(to);
            if (!allows(result)) {
                return false;
            }
            caret = caret < from ? caret : Math.max(caret, to) + result.length() - text.length();
            text = result;
        }
        refresh();
        return true;
    }

    private void replace(int start, int end, String replacement) {
        if (!tryReplace(start, end, replacement)) {
            throw new IllegalArgumentException("The text is too long, or breaks the constraints");
        }
    }

    private void replaceAll(String replacement) {
        replace(0, Integer.MAX_VALUE, replacement == null ? "" : replacement);
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        replaceAll(text);
    }

    public int getChars(char[] into) {
        String copied = text;
        Checks.span(0, copied.length(), into.length);
        copied.getChars(0, copied.length(), into, 0);
        return copied.length();
    }

    public void setChars(char[] characters, int offset, int length) {
        replaceAll(characters == null ? null : Checks.text(characters, offset, length));
    }

    public void insert(String inserted, int position) {
        replace(position, position, inserted.toString());
    }

    public void insert(char[] characters, int offset, int length, int position) {
        replace(position, position, Checks.text(characters, offset, length));
    }

    public void delete(int offset, int length) {
        java.kvm.Ranges.checkStringSpan(offset, length, text.length());
        replace(offset, offset + length, "");
    }

    public int size() {
        return text.length();
    }

    public int getCaretPosition() {
        return caret;
    }

    public int getMaxSize() {
        return maxSize;
    }

    public int setMaxSize(int maxSize) {
        Checks.argument(maxSize > 0, "maximum size", maxSize);
        replace(maxSize, Integer.MAX_VALUE, "");
        this.maxSize = maxSize;
        return maxSize;
    }

    public int getConstraints() {
        return constraints;
    }

    public void setConstraints(int constraints) {
        this.constraints = checkConstraints(constraints);
        if (!allows(text)) {
            replaceAll(null);
        }
        refresh();
    }

    /** A keyboard has no input modes. */
    public void setInitialInputMode(String characterSubset) {}

    private Lines lines(int atWidth) {
        String shown = (constraints & PASSWORD) != 0 ? "*".repeat(text.length()) : text;
        Lines broken = Lines.of(lines, shown, Theme.PLAIN, atWidth - 2 * INSET);
        lines = broken;
        return broken;
    }

    private int caretIn(Lines broken) {
        return Math.min(caret, broken.text.length());
    }

    @Override
    final int contentHeight(int atWidth) {
        Screen screen = owner;
        int least = screen instanceof TextBox ? screen.pane.viewHeight() - 2 * Theme.PADDING : 0;
        return Math.max(least, lines(atWidth).height() + 2 * INSET);
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        Lines broken = lines(width);
        Theme.box(g, width, contentHeight, isFocused);
        broken.paint(g, Theme.INK, INSET, INSET, Graphics.LEFT);
        if (isFocused && (constraints & UNEDITABLE) == 0) {
            int at = caretIn(broken);
            Theme.fill(g, Theme.ACCENT, INSET + broken.xOf(at), INSET + broken.lineOf(at) * LINE, 1, LINE);
        }
    }

    @Override
    final boolean isFocusable() {
        return true;
    }

    @Override
    final int focusTop() {
        Lines broken = lines(width);
        return broken.lineOf(caretIn(broken)) * LINE;
    }

    @Override
    final int focusBottom() {
        return focusTop() + LINE + 2 * INSET;
    }

    /** Keys with characters come again as text. */
    @Override
    final boolean key(int kind, int code) {
        if (code == Keys.CLEAR && kind != Device.KEY_UP && caret > 0) {
            edit(caret - 1, "");
        }
        return code > 0 || code == Keys.CLEAR;
    }

    @Override
    final void type(char character) {
        edit(caret, String.valueOf(character));
    }

    private void edit(int start, String replacement) {
        if ((constraints & UNEDITABLE) == 0 && tryReplace(start, caret, replacement)) {
            changed();
        }
    }

    @Override
    final boolean move(int direction) {
        Lines broken = lines(width);
        int at = caretIn(broken);
        if (direction == Canvas.LEFT || direction == Canvas.RIGHT) {
            caret = Math.max(0, Math.min(at + (direction == Canvas.LEFT ? -1 : 1), broken.text.length()));
            return true;
        }
        int line = broken.lineOf(at) + (direction == Canvas.UP ? -1 : 1);
        if (line < 0 || line >= broken.count()) {
            return false;
        }
        caret = broken.indexAt(line, broken.xOf(at));
        return true;
    }

    @Override
    final boolean tap(int contentX, int contentY) {
        Lines broken = lines(width);
        caret = broken.indexAt(Math.max(0, Math.min((contentY - INSET) / LINE, broken.count() - 1)), contentX - INSET);
        return true;
    }
}
