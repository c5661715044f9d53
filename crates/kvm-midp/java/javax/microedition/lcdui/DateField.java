package javax.microedition.lcdui;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

/** A date or a time. Fire starts and ends editing, in which the arrows choose a number and change it. */
public class DateField extends Item {
    public static final int DATE = 1;
    public static final int TIME = 2;
    public static final int DATE_TIME = 3;

    private static final int[] FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DAY_OF_MONTH, Calendar.HOUR_OF_DAY, Calendar.MINUTE,
    };
    private static final String SEPARATORS = "-- : ";
    private static final int FIRST_OF_TIME = 3;
    private static final int EPOCH_YEAR = 1970;
    private static final int INSET = Theme.PADDING + 1;
    private static final Font FONT = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_PLAIN, Font.SIZE_MEDIUM);

    private final TimeZone zone;
    private int mode;
    /** Null until it is set. It is replaced, and never changed. */
    private Calendar value;
    /** The index in FIELDS of the number being edited, or -1. */
    private int editing = -1;

    public DateField(String label, int mode) {
        this(label, mode, null);
    }

    public DateField(String label, int mode, TimeZone timeZone) {
        super(label);
        this.mode = checkMode(mode);
        zone = timeZone == null ? TimeZone.getDefault() : timeZone;
    }

    private static int checkMode(int mode) {
        Checks.argument(mode >= DATE && mode <= DATE_TIME, "input mode", mode);
        return mode;
    }

    public Date getDate() {
        Calendar date = value;
        return date == null ? null : date.getTime();
    }

    public void setDate(Date date) {
        Calendar given = date == null ? null : calendar(date);
        boolean isOnEpochDay = given != null && given.get(Calendar.YEAR) == EPOCH_YEAR
                && given.get(Calendar.MONTH) == Calendar.JANUARY && given.get(Calendar.DAY_OF_MONTH) == 1;
        store(mode == TIME && !isOnEpochDay ? null : given);
    }

    public int getInputMode() {
        return mode;
    }

    public void setInputMode(int mode) {
        this.mode = checkMode(mode);
        editing = -1;
        Calendar date = value;
        store(date == null ? null : calendar(date.getTime()));
    }

    private Calendar calendar(Date date) {
        Calendar calendar = Calendar.getInstance(zone);
        calendar.setTime(date);
        return calendar;
    }

    /** Keeps a date, less what the mode does not show. */
    private void store(Calendar date) {
        if (date != null) {
            date.set(Calendar.SECOND, 0);
            date.set(Calendar.MILLISECOND, 0);
            if (mode == TIME) {
                date.set(EPOCH_YEAR, Calendar.JANUARY, 1);
            } else if (mode == DATE) {
                date.set(Calendar.HOUR_OF_DAY, 0);
                date.set(Calendar.MINUTE, 0);
            }
            date = calendar(date.getTime());
        }
        value = date;
        refresh();
    }

    private int first() {
        return mode == TIME ? FIRST_OF_TIME : 0;
    }

    private int end() {
        return mode == DATE ? FIRST_OF_TIME : FIELDS.length;
    }

    private int leftOf(int index) {
        int column = 3 * (index - first()) + (first() == 0 && index > 0 ? 2 : 0);
        return INSET + column * FONT.charWidth('0');
    }

    @Override
    final int contentHeight(int atWidth) {
        return FONT.getHeight() + 2 * INSET;
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        Calendar date = value;
        Theme.box(g, width, contentHeight, isFocused);
        for (int i = first(); i < end(); i++) {
            int digits = i == 0 ? 4 : 2;
            String number = date == null ? "____"
                    : "000" + (date.get(FIELDS[i]) + (FIELDS[i] == Calendar.MONTH ? 1 : 0));
            number = number.substring(number.length() - digits);
            int numberWidth = FONT.stringWidth(number);
            Theme.fill(g, i == editing ? Theme.ACCENT : Theme.PAPER, leftOf(i), INSET, numberWidth, FONT.getHeight());
            Theme.line(g, FONT, i == editing ? Theme.PAPER : Theme.INK, number, leftOf(i), INSET, width, Graphics.LEFT);
            if (i + 1 < end()) {
                g.setColor(Theme.INK);
                g.drawChar(SEPARATORS.charAt(i), leftOf(i) + numberWidth, INSET, 0);
            }
        }
    }

    @Override
    final boolean isFocusable() {
        return true;
    }

    @Override
    final void focusLost() {
        editing = -1;
    }

    @Override
    final boolean activate() {
        editing = editing < 0 ? first() : -1;
        if (value == null) {
            store(calendar(new Date()));
            changed();
        }
        return true;
    }

    @Override
    final boolean move(int direction) {
        if (editing < 0 || value == null) {
            return false;
        }
        if (direction == Canvas.LEFT || direction == Canvas.RIGHT) {
            editing = Math.max(first(), Math.min(editing + (direction == Canvas.LEFT ? -1 : 1), end() - 1));
        } else {
            Calendar date = calendar(value.getTime());
            date.add(FIELDS[editing], direction == Canvas.UP ? 1 : -1);
            store(date);
            changed();
        }
        return true;
    }

    /** A tap chooses a number. On the chosen one, its upper half adds one and its lower half takes one. */
    @Override
    final boolean tap(int contentX, int contentY) {
        int index = end() - 1;
        while (index > first() && leftOf(index) > contentX) {
            index--;
        }
        if (index == editing) {
            return move(contentY < placedContentHeight() / 2 ? Canvas.UP : Canvas.DOWN);
        }
        activate();
        editing = index;
        return true;
    }
}
