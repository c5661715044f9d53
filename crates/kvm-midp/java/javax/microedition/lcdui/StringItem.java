package javax.microedition.lcdui;

/** Text that the user cannot change. */
public class StringItem extends Item {
    private final int appearance;
    private String text;
    private Font font = Theme.PLAIN;
    private Lines lines;

    public StringItem(String label, String text) {
        this(label, text, PLAIN);
    }

    public StringItem(String label, String text, int appearanceMode) {
        super(label);
        Checks.argument(appearanceMode >= PLAIN && appearanceMode <= BUTTON, "appearance mode", appearanceMode);
        appearance = appearanceMode;
        this.text = text;
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        this.text = text;
        refresh();
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public Font getFont() {
        return font;
    }

    public void setFont(Font font) {
        this.font = font == null ? Theme.PLAIN : font;
        refresh();
    }

    @Override
    public void setPreferredSize(int width, int height) {
        super.setPreferredSize(width, height);
    }

    private String shownText() {
        String shown = text;
        return shown == null ? "" : shown;
    }

    private int inset() {
        return appearance == BUTTON ? 2 * Theme.PADDING : 0;
    }

    /** A line break at either end breaks the row instead. */
    private Lines lines(int atWidth) {
        String shown = shownText();
        shown = shown.endsWith("\n") ? shown.substring(0, shown.length() - 1) : shown;
        shown = shown.startsWith("\n") ? shown.substring(1) : shown;
        Lines broken = Lines.of(lines, shown, font, atWidth - 2 * inset());
        lines = broken;
        return broken;
    }

    @Override
    final boolean flows() {
        return true;
    }

    @Override
    final boolean startsRow() {
        return super.startsRow() || shownText().startsWith("\n") || lines(Pane.WIDTH).count() > 1;
    }

    @Override
    final boolean endsRow() {
        return super.endsRow() || shownText().endsWith("\n") || lines(Pane.WIDTH).count() > 1;
    }

    @Override
    final int contentWidth() {
        return lines(Pane.WIDTH).width + 2 * inset();
    }

    @Override
    final int contentHeight(int atWidth) {
        Lines broken = lines(atWidth);
        return broken.text.isEmpty() && appearance != BUTTON ? 0 : broken.height() + 2 * inset();
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        Lines broken = lines(width);
        if (appearance == BUTTON) {
            Theme.box(g, width, contentHeight, isFocused);
            Theme.fill(g, isFocused ? Theme.ACCENT : Theme.TINT, 1, 1, width - 2, contentHeight - 2);
            broken.paint(g, isFocused ? Theme.PAPER : Theme.INK, width / 2, inset(), Graphics.HCENTER);
            return;
        }
        Theme.fill(g, isFocused ? Theme.TINT : Theme.PAPER, 0, 0, width, contentHeight);
        boolean isLink = appearance == HYPERLINK || commands.length > 0;
        int alignment = alignmentOr(LAYOUT_LEFT);
        int anchor = alignment == LAYOUT_CENTER ? Graphics.HCENTER : alignment == LAYOUT_RIGHT ? Graphics.RIGHT
                : Graphics.LEFT;
        int anchorX = alignment == LAYOUT_CENTER ? width / 2 : alignment == LAYOUT_RIGHT ? width : 0;
        broken.paint(g, isLink ? Theme.ACCENT : Theme.INK, anchorX, 0, anchor);
    }
}
