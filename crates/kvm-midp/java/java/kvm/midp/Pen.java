package java.kvm.midp;

/**
 * Draws on an array of ARGB pixels. The natives clip, and take any coordinates.
 *
 * <p>Its settings are in an array, which a native reads at once. The indices are also in raster/mod.rs.
 */
public final class Pen {
    public static final int WIDTH = 0;
    /** The edges of the clip, in the target's own coordinates. Right and bottom are outside. */
    public static final int LEFT = 1;
    public static final int TOP = 2;
    public static final int RIGHT = 3;
    public static final int BOTTOM = 4;
    public static final int ORIGIN_X = 5;
    public static final int ORIGIN_Y = 6;
    public static final int COLOR = 7;
    public static final int DOTTED = 8;
    public static final int FONT = 9;
    public static final int SETTINGS = 10;

    /** The modes of {@link #blit}, to add to one of Sprite's transforms. The default ignores the source's alpha. */
    public static final int BLEND = 8;
    public static final int REPLACE = 16;
    /** The bits of a transform: the source is read upwards, leftwards, and by columns. */
    public static final int FLIP_Y = 1;
    public static final int FLIP_X = 2;
    public static final int TRANSPOSE = 4;

    private Pen() {}

    /** The settings for all of a target, in opaque black. */
    public static int[] settings(int width, int height) {
        int[] pen = new int[SETTINGS];
        pen[WIDTH] = width;
        pen[RIGHT] = width;
        pen[BOTTOM] = height;
        pen[COLOR] = 0xff000000;
        return pen;
    }

    /** Passes on one of Sprite's transforms. */
    public static int checkTransform(int transform) {
        if ((transform & ~(FLIP_X | FLIP_Y | TRANSPOSE)) != 0) {
            throw new IllegalArgumentException("No such transform: " + transform);
        }
        return transform;
    }

    /** Fails unless an array of this length has all the rows. */
    public static void checkRows(int length, int offset, int scanLength, int width, int height) {
        long last = offset + (long) scanLength * (height - 1);
        if (Math.min(offset, last) < 0 || Math.max(offset, last) + width > length) {
            throw new ArrayIndexOutOfBoundsException("The rows do not fit an array of length " + length);
        }
    }

    public static native void fillRect(int[] pen, int[] target, int x, int y, int width, int height);

    public static native void line(int[] pen, int[] target, int x1, int y1, int x2, int y2);

    public static native void arc(
            int[] pen, int[] target, int x, int y, int width, int height, int start, int sweep, boolean filled);

    public static native void roundRect(
            int[] pen, int[] target, int x, int y, int width, int height, int arcWidth, int arcHeight, boolean filled);

    /** Fills a polygon with its edges. The corners are x and y in turn. */
    public static native void polygon(int[] pen, int[] target, int[] corners);

    /** Draws text with its top left corner at x and y. */
    public static native void text(int[] pen, int[] target, String text, int x, int y);

    /** Draws rows of pixels, which are width by height before they are transformed. */
    public static native void blit(
            int[] pen, int[] target, int[] source, int offset, int scanLength, int width, int height, int mode,
            int x, int y);

    /** A font is the sum of Font's face, style and size. */
    public static native int textWidth(int font, String text);

    public static native int charWidth(int font, char character);

    public static native int fontHeight(int font);

    public static native int fontAscent(int font);

    /** The pixels of a PNG, JPEG or GIF. It sets size to the width, the height, and 1 if all are opaque. */
    public static native int[] decode(byte[] file, int offset, int length, int[] size) throws java.io.IOException;
}
