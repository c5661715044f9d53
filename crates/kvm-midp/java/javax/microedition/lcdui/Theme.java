package javax.microedition.lcdui;

/** The colours, fonts and measures of the screens that the profile draws. */
final class Theme {
    static final int PAPER = 0xffffff;
    static final int INK = 0x1c2430;
    static final int ACCENT = 0x2864c8;
    static final int TINT = 0xe4edfb;
    static final int BORDER = 0x98a2b0;
    static final int BAR = 0x263248;

    static final Font PLAIN = Font.getDefaultFont();
    static final Font BOLD = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
    static final int PADDING = 2;
    static final int BAR_HEIGHT = BOLD.getHeight() + 2 * PADDING;

    private Theme() {}

    static void fill(Graphics g, int color, int x, int y, int width, int height) {
        g.setColor(color);
        g.fillRect(x, y, width, height);
    }

    /** The frame of something that takes input. */
    static void box(Graphics g, int width, int height, boolean isFocused) {
        fill(g, PAPER, 0, 0, width, height);
        g.setColor(isFocused ? ACCENT : BORDER);
        g.drawRect(0, 0, width - 1, height - 1);
    }

    /** Draws one line of text, cut short if it is wider than width. */
    static void line(Graphics g, Font font, int color, String text, int x, int y, int width, int anchor) {
        g.setFont(font);
        g.setColor(color);
        g.drawString(Lines.shorten(text.replace('\n', ' '), font, width), x, y, anchor | Graphics.TOP);
    }
}
