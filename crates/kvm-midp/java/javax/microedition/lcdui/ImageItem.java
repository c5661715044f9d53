package javax.microedition.lcdui;

/** A picture in a form. */
public class ImageItem extends Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;

    private final int appearance;
    private Image image;
    private Image snapshot;
    private String altText;

    public ImageItem(String label, Image image, int layout, String altText) {
        this(label, image, layout, altText, PLAIN);
    }

    public ImageItem(String label, Image image, int layout, String altText, int appearanceMode) {
        super(label);
        Checks.argument(appearanceMode >= PLAIN && appearanceMode <= BUTTON, "appearance mode", appearanceMode);
        appearance = appearanceMode;
        changeLayout(layout);
        this.image = image;
        snapshot = Image.snapshot(image);
        this.altText = altText;
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        this.image = image;
        snapshot = Image.snapshot(image);
        refresh();
    }

    public String getAltText() {
        return altText;
    }

    public void setAltText(String text) {
        altText = text;
    }

    public int getAppearanceMode() {
        return appearance;
    }

    @Override
    public int getLayout() {
        return super.getLayout();
    }

    @Override
    public void setLayout(int layout) {
        super.setLayout(layout);
    }

    /** The room on both sides for a frame. */
    private int frame() {
        return appearance == PLAIN && commands.length == 0 ? 0 : 2 * Theme.PADDING;
    }

    @Override
    final boolean flows() {
        return true;
    }

    @Override
    final int minimumContentWidth() {
        return contentWidth();
    }

    @Override
    final int contentWidth() {
        Image shown = snapshot;
        return shown == null ? 0 : shown.width + frame();
    }

    @Override
    final int contentHeight(int atWidth) {
        Image shown = snapshot;
        return shown == null ? 0 : shown.height + frame();
    }

    @Override
    final void paintContent(Graphics g, int contentHeight, boolean isFocused) {
        Image shown = snapshot;
        if (isFocused || appearance == BUTTON) {
            Theme.box(g, width, contentHeight, isFocused);
        }
        if (shown != null) {
            g.drawImage(shown, width / 2, contentHeight / 2, Graphics.HCENTER | Graphics.VCENTER);
        }
    }
}
