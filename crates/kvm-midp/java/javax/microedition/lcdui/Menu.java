package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Keys;

/** The commands that share the left soft key, as a list above it. */
final class Menu {
    private static final int ROW = Theme.BAR_HEIGHT;
    private static final int WIDTH = Math.min(Stage.WIDTH, Math.max(Stage.WIDTH * 3 / 4, 120));

    private final SoftKeys softKeys;
    private final Command[] commands;
    private final int rows;
    private final int top;
    private int selected;
    private int first;

    Menu(SoftKeys softKeys, Command[] commands) {
        this.softKeys = softKeys;
        this.commands = commands;
        rows = Math.max(1, Math.min(commands.length, Stage.HEIGHT / ROW - 2));
        top = Stage.HEIGHT - (rows + 1) * ROW;
    }

    void paint(Graphics g) {
        Theme.fill(g, Theme.BAR, 0, top - 1, WIDTH + 1, rows * ROW + 1);
        int room = WIDTH - 4 * Theme.PADDING;
        for (int row = 0; row < rows; row++) {
            Command command = commands[first + row];
            String longLabel = command.getLongLabel();
            String label = longLabel != null && Theme.PLAIN.stringWidth(longLabel) <= room ? longLabel
                    : command.shownLabel();
            boolean isSelected = first + row == selected;
            int y = top + row * ROW;
            Theme.fill(g, isSelected ? Theme.ACCENT : Theme.TINT, 0, y, WIDTH, ROW);
            int color = isSelected ? Theme.PAPER : Theme.INK;
            Theme.line(g, Theme.PLAIN, color, label, 2 * Theme.PADDING, y + Theme.PADDING, room, Graphics.LEFT);
        }
    }

    void key(int kind, int code) {
        int action = Keys.action(Keys.fireForSpace(code));
        if (kind != Device.KEY_UP && (action == Canvas.UP || action == Canvas.DOWN)) {
            selected = Math.floorMod(selected + (action == Canvas.UP ? -1 : 1), commands.length);
            first = Math.max(Math.min(first, selected), selected - rows + 1);
            Stage.refresh();
        } else if (kind == Device.KEY_DOWN && (action == Canvas.FIRE || code == Keys.SOFT_LEFT)) {
            choose(selected);
        } else if (kind == Device.KEY_DOWN && code == Keys.SOFT_RIGHT) {
            Stage.setMenu(null);
        }
    }

    void tap(int x, int y) {
        if (x < WIDTH && y >= top && y < top + rows * ROW) {
            choose(first + (y - top) / ROW);
        } else {
            Stage.setMenu(null);
        }
    }

    private void choose(int index) {
        Stage.setMenu(null);
        softKeys.perform(commands[index]);
    }
}
