package javax.microedition.lcdui;

/** Empty room in a form. */
public class Spacer extends Item {
    private int leastWidth;
    private int leastHeight;

    public Spacer(int minWidth, int minHeight) {
        super(null);
        resize(minWidth, minHeight);
    }

    public void setMinimumSize(int minWidth, int minHeight) {
        resize(minWidth, minHeight);
    }

    private void resize(int minWidth, int minHeight) {
        Checks.argument((minWidth | minHeight) >= 0, "size", Math.min(minWidth, minHeight));
        leastWidth = minWidth;
        leastHeight = minHeight;
        refresh();
    }

    @Override
    public void addCommand(Command command) {
        throw new IllegalStateException("A spacer has no commands");
    }

    @Override
    public void setDefaultCommand(Command command) {
        throw new IllegalStateException("A spacer has no commands");
    }

    @Override
    public void setLabel(String label) {
        throw new IllegalStateException("A spacer has no label");
    }

    @Override
    final boolean flows() {
        return true;
    }

    @Override
    final int minimumContentWidth() {
        return leastWidth;
    }

    @Override
    final int contentWidth() {
        return leastWidth;
    }

    @Override
    final int contentHeight(int atWidth) {
        return leastHeight;
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {}
}
