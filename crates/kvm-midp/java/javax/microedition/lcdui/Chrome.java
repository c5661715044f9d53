package javax.microedition.lcdui;

import java.kvm.midp.Keys;

/** What is drawn around and over the body of a displayable. */
final class Chrome {
    private static final int MARGIN = 2 * Theme.PADDING;
    private static final int TICKER_STEP = 4;
    private static final int BAR_TOP = Stage.HEIGHT - Theme.BAR_HEIGHT;
    private static final int LABEL_ROOM = Stage.WIDTH / 2 - 2 * MARGIN;

    private Chrome() {}

    static void paint(Graphics g, Displayable displayable, Menu menu) {
        if (displayable.bodyTop() > 0) {
            paintHeading(g, displayable.title, displayable.ticker);
        }
        if (menu != null) {
            menu.paint(g);
        }
        if (menu != null || displayable.hasSoftBar()) {
            Theme.fill(g, Theme.BAR, 0, BAR_TOP, Stage.WIDTH, Theme.BAR_HEIGHT);
        }
        String[] labels = labels(displayable, menu);
        for (int side = 0; side < labels.length; side++) {
            if (labels[side] != null) {
                int width = tabWidth(labels[side]);
                int x = side == 0 ? 0 : Stage.WIDTH - width;
                Theme.fill(g, Theme.BAR, x, BAR_TOP, width, Theme.BAR_HEIGHT);
                int y = BAR_TOP + Theme.PADDING;
                Theme.line(g, Theme.BOLD, Theme.PAPER, labels[side], x + MARGIN, y, LABEL_ROOM, Graphics.LEFT);
            }
        }
    }

    private static void paintHeading(Graphics g, String title, Ticker ticker) {
        int y = 0;
        if (title != null) {
            Theme.fill(g, Theme.BAR, 0, 0, Stage.WIDTH, Theme.BAR_HEIGHT);
            Theme.line(g, Theme.BOLD, Theme.PAPER, title, MARGIN, Theme.PADDING, Stage.WIDTH - 2 * MARGIN,
                    Graphics.LEFT);
            y = Theme.BAR_HEIGHT;
        }
        if (ticker != null) {
            String text = ticker.getString();
            int width = Theme.PLAIN.stringWidth(text.replace('\n', ' '));
            int x = Stage.WIDTH - Stage.animate() % ((Stage.WIDTH + width) / TICKER_STEP + 1) * TICKER_STEP;
            Theme.fill(g, Theme.TINT, 0, y, Stage.WIDTH, Theme.BAR_HEIGHT);
            Theme.line(g, Theme.PLAIN, Theme.INK, text, x, y + Theme.PADDING, width, Graphics.LEFT);
        }
    }

    /** The left and the right label, each of which can be null, or none at all. */
    private static String[] labels(Displayable displayable, Menu menu) {
        if (menu != null) {
            return new String[] {"Select", "Cancel"};
        }
        return displayable.showsSoftKeys() ? new SoftKeys(displayable).labels() : new String[0];
    }

    private static int tabWidth(String label) {
        return Math.min(Theme.BOLD.stringWidth(label), LABEL_ROOM) + 2 * MARGIN;
    }

    /** The soft key that a point stands for, or 0. */
    static int softKeyAt(Displayable displayable, Menu menu, int x, int y) {
        String[] labels = labels(displayable, menu);
        if (y < BAR_TOP || labels.length == 0) {
            return 0;
        }
        boolean isLeft = x < Stage.WIDTH / 2;
        String label = labels[isLeft ? 0 : 1];
        boolean isOnTab = label != null && (isLeft ? x : Stage.WIDTH - 1 - x) < tabWidth(label);
        return isOnTab || menu != null || displayable.hasSoftBar() ? isLeft ? Keys.SOFT_LEFT : Keys.SOFT_RIGHT : 0;
    }
}
