package java.kvm.midp;

/**
 * Draws on an array of ARGB pixels. The natives clip, and take any coordinates.
 *
 * <p>A native draws for a bounded time, from a pixel that is 0 at first. It gives the pixel to go on from, or 0 at the end.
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

    /** The most characters that a native is given. */
    private static final int TEXT_PIECE = 512;
    private static final int BAND_PIXELS = 4096;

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

    public static void fillRect(int[] pen, int[] target, int x, int y, int width, int height) {
        int next = 0;
        do {
            next = fillRectFrom(next, pen, target, x, y, width, height);
        } while (next != 0);
    }

    public static void line(int[] pen, int[] target, int x1, int y1, int x2, int y2) {
        int next = 0;
        do {
            next = lineFrom(next, pen, target, x1, y1, x2, y2);
        } while (next != 0);
    }

    public static void arc(
            int[] pen, int[] target, int x, int y, int width, int height, int start, int sweep, boolean filled) {
        int next = 0;
        do {
            next = arcFrom(next, pen, target, x, y, width, height, start, sweep, filled);
        } while (next != 0);
    }

    public static void roundRect(
            int[] pen, int[] target, int x, int y, int width, int height, int arcWidth, int arcHeight, boolean filled) {
        int next = 0;
        do {
            next = roundRectFrom(next, pen, target, x, y, width, height, arcWidth, arcHeight, filled);
        } while (next != 0);
    }

    /** Fills a polygon with its edges. The corners are x and y in turn. */
    public static void polygon(int[] pen, int[] target, int[] corners) {
        int next = 0;
        do {
            next = polygonFrom(next, pen, target, corners);
        } while (next != 0);
    }

    /** Draws text with its top left corner at x and y. */
    public static void text(int[] pen, int[] target, String text, int x, int y) {
        for (int start = 0; start < text.length(); start += TEXT_PIECE) {
            String piece = piece(text, start);
            int next = 0;
            do {
                next = textFrom(next, pen, target, piece, x, y);
            } while (next != 0);
            if (text.length() - start > TEXT_PIECE) {
                x += pieceWidth(pen[FONT], piece);
            }
        }
    }

    /** A font is the sum of Font's face, style and size. */
    public static int textWidth(int font, String text) {
        long width = 0;
        for (int start = 0; start < text.length(); start += TEXT_PIECE) {
            width += pieceWidth(font, piece(text, start));
        }
        return (int) Math.min(width, Integer.MAX_VALUE);
    }

    private static String piece(String text, int start) {
        int length = text.length();
        return length <= TEXT_PIECE ? text : text.substring(start, start + Math.min(TEXT_PIECE, length - start));
    }

    /** Draws rows of pixels, which are width by height before they are transformed. */
    public static void blit(
            int[] pen, int[] target, int[] source, int offset, int scanLength, int width, int height, int mode,
            int x, int y) {
        if (source == target) {
            blitWithin(pen, target, offset, scanLength, width, height, mode, x, y);
            return;
        }
        int next = 0;
        do {
            next = blitFrom(next, pen, target, source, offset, scanLength, width, height, mode, x, y);
        } while (next != 0);
    }

    /** Goes by way of a copy. Without a transform that is a band at a time, each read before it is drawn over. */
    private static void blitWithin(
            int[] pen, int[] pixels, int offset, int scanLength, int width, int height, int mode, int x, int y) {
        if (width == 0) {
            return;
        }
        boolean isTransformed = (mode & (FLIP_X | FLIP_Y | TRANSPOSE)) != 0;
        int band = isTransformed ? height : Math.min(height, BAND_PIXELS / width + 1);
        boolean movesDown = y + pen[ORIGIN_Y] > offset / scanLength;
        int[] copy = new int[width * band];
        for (int done = 0; done < height; done += band) {
            int rows = Math.min(band, height - done);
            int first = movesDown ? height - done - rows : done;
            int start = offset + first * scanLength;
            blit(settings(width, rows), copy, pixels, start, scanLength, width, rows, REPLACE, 0, 0);
            blit(pen, pixels, copy, 0, width, width, rows, mode, x, y + first);
        }
    }

    private static native int fillRectFrom(int from, int[] pen, int[] target, int x, int y, int width, int height);

    private static native int lineFrom(int from, int[] pen, int[] target, int x1, int y1, int x2, int y2);

    private static native int arcFrom(
            int from, int[] pen, int[] target, int x, int y, int width, int height, int start, int sweep,
            boolean filled);

    private static native int roundRectFrom(
            int from, int[] pen, int[] target, int x, int y, int width, int height, int arcWidth, int arcHeight,
            boolean filled);

    private static native int polygonFrom(int from, int[] pen, int[] target, int[] corners);

    private static native int textFrom(int from, int[] pen, int[] target, String text, int x, int y);

    private static native int blitFrom(
            int from, int[] pen, int[] target, int[] source, int offset, int scanLength, int width, int height,
            int mode, int x, int y);

    private static native int pieceWidth(int font, String text);

    public static native int charWidth(int font, char character);

    public static native int fontHeight(int font);

    public static native int fontAscent(int font);
}
