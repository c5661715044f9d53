package javax.microedition.lcdui;

import java.util.Objects;

/** One row of a choice: a mark, a picture and text. */
final class ChoiceElement {
    private static final int MARK = 10;
    private static final int GAP = 2 * Theme.PADDING;

    final String text;
    final Image image;
    Font font = Theme.PLAIN;
    /** Only a multiple choice uses this. */
    boolean isChecked;
    private final Image snapshot;
    private Lines lines;

    ChoiceElement(String text, Image image) {
        this.text = Objects.requireNonNull(text);
        this.image = image;
        snapshot = Image.snapshot(image);
    }

    private int textLeft(int type) {
        return GAP + (type == Choice.IMPLICIT ? 0 : MARK + GAP) + (snapshot == null ? 0 : snapshot.width + GAP);
    }

    private int textHeight(int type, boolean wraps, int width) {
        if (!wraps) {
            return font.getHeight();
        }
        lines = Lines.of(lines, text, font, width - textLeft(type));
        return lines.height();
    }

    int height(int type, boolean wraps, int width) {
        return Math.max(textHeight(type, wraps, width), snapshot == null ? 0 : snapshot.height) + GAP;
    }

    /** The mark of a popup is the arrow of one that is closed. */
    void paint(Graphics g, int type, boolean wraps, int y, int width, boolean isSelected, boolean isHighlighted) {
        int height = height(type, wraps, width);
        int color = isHighlighted ? Theme.PAPER : Theme.INK;
        int ground = isHighlighted ? Theme.ACCENT : type == Choice.POPUP ? Theme.TINT : Theme.PAPER;
        Theme.fill(g, ground, 0, y, width, height);
        g.setColor(color);
        paintMark(g, type, y + (height - MARK) / 2, isSelected);
        int left = textLeft(type);
        if (snapshot != null) {
            g.drawImage(snapshot, left - GAP, y + height / 2, Graphics.RIGHT | Graphics.VCENTER);
        }
        int top = y + (height - textHeight(type, wraps, width)) / 2;
        if (wraps) {
            lines.paint(g, color, left, top, Graphics.LEFT);
        } else {
            Theme.line(g, font, color, text, left, top, width - left, Graphics.LEFT);
        }
    }

    private static void paintMark(Graphics g, int type, int y, boolean isSelected) {
        if (type == Choice.POPUP) {
            g.fillTriangle(GAP + 1, y + 3, GAP + MARK - 1, y + 3, GAP + MARK / 2, y + 7);
        } else if (type != Choice.IMPLICIT) {
            int rounding = type == Choice.EXCLUSIVE ? MARK + 1 : 0;
            g.drawRoundRect(GAP, y, MARK, MARK, rounding, rounding);
            if (isSelected) {
                g.fillRoundRect(GAP + 3, y + 3, MARK - 5, MARK - 5, rounding, rounding);
            }
        }
    }
}
