package javax.microedition.lcdui;

import java.kvm.midp.Device;

/** A bar that shows a value, or that work goes on. */
public class Gauge extends Item {
    public static final int INDEFINITE = -1;
    public static final int CONTINUOUS_IDLE = 0;
    public static final int INCREMENTAL_IDLE = 1;
    public static final int CONTINUOUS_RUNNING = 2;
    public static final int INCREMENTAL_UPDATING = 3;

    /** The most presses of a key that cross the range. */
    private static final int MOST_STEPS = 100;
    /** The places of the block that shows indefinite work. */
    private static final int PHASES = 8;

    private final boolean isInteractive;
    private int max;
    private int value;
    private int updates;

    public Gauge(String label, boolean interactive, int maxValue, int initialValue) {
        super(label);
        isInteractive = interactive;
        max = checkMax(maxValue);
        change(initialValue);
    }

    private int checkMax(int maxValue) {
        Checks.argument(maxValue > 0 || maxValue == INDEFINITE && !isInteractive, "maximum", maxValue);
        return maxValue;
    }

    private void change(int next) {
        if (max == INDEFINITE) {
            Checks.argument(next >= CONTINUOUS_IDLE && next <= INCREMENTAL_UPDATING, "state", next);
        }
        value = max == INDEFINITE ? next : Math.max(0, Math.min(next, max));
        updates++;
        refresh();
    }

    public int getValue() {
        return value;
    }

    public void setValue(int value) {
        change(value);
    }

    public int getMaxValue() {
        return max;
    }

    public void setMaxValue(int maxValue) {
        boolean keepsValue = (max == INDEFINITE) == (checkMax(maxValue) == INDEFINITE);
        max = maxValue;
        change(keepsValue ? value : 0);
    }

    public boolean isInteractive() {
        return isInteractive;
    }

    @Override
    final boolean isFocusable() {
        return isInteractive || super.isFocusable();
    }

    @Override
    final int contentHeight(int atWidth) {
        return Theme.PLAIN.getHeight();
    }

    private int barWidth() {
        return width - (isInteractive ? Theme.PLAIN.stringWidth(" " + max) : 0);
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        Theme.box(g, barWidth(), contentHeight, isFocused);
        int room = barWidth() - 4;
        int color = isFocused || !isInteractive ? Theme.ACCENT : Theme.BORDER;
        if (max != INDEFINITE) {
            Theme.fill(g, color, 2, 2, (int) ((long) room * value / max), contentHeight - 4);
        } else if (value >= CONTINUOUS_RUNNING) {
            int phase = Math.floorMod(value == CONTINUOUS_RUNNING ? Stage.animate() : updates, PHASES);
            Theme.fill(g, color, 2 + room * phase / PHASES, 2, room / PHASES, contentHeight - 4);
        }
        if (isInteractive) {
            Theme.line(g, Theme.PLAIN, Theme.INK, String.valueOf(value), width, 0, width, Graphics.RIGHT);
        }
    }

    @Override
    final boolean move(int direction) {
        int step = direction == Canvas.LEFT ? -1 : direction == Canvas.RIGHT ? 1 : 0;
        if (isInteractive && step != 0) {
            slideTo(value + (long) step * Math.max(1, max / MOST_STEPS));
        }
        return isInteractive && step != 0;
    }

    @Override
    final boolean pointer(int kind, int contentX, int contentY) {
        if (isInteractive && kind != Device.POINTER_UP) {
            slideTo(Math.round((double) contentX * max / Math.max(1, barWidth())));
        }
        return isInteractive;
    }

    private void slideTo(long wanted) {
        int before = value;
        change((int) Math.max(0, Math.min(wanted, max)));
        if (value != before) {
            changed();
        }
    }
}
