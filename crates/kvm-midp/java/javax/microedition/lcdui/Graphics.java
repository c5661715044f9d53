package javax.microedition.lcdui;

import java.kvm.midp.Pen;
import java.util.Arrays;

/** Draws on a canvas or an image. Every instance is a {@link NokiaGraphics}. */
public class Graphics {
    public static final int HCENTER = 1;
    public static final int VCENTER = 2;
    public static final int LEFT = 4;
    public static final int RIGHT = 8;
    public static final int TOP = 16;
    public static final int BOTTOM = 32;
    public static final int BASELINE = 64;
    public static final int SOLID = 0;
    public static final int DOTTED = 1;

    private static final int HORIZONTAL = LEFT | HCENTER | RIGHT;
    static final int OPAQUE = 0xff000000;

    final Image target;
    final int[] pixels;
    final int[] pen;
    /** What the clip cannot leave: left, top, right and bottom. */
    private final int[] bounds;
    private Font font = Font.getDefaultFont();

    Graphics(Image target) {
        this.target = target;
        pixels = target.pixels;
        pen = Pen.settings(target.width, target.height);
        bounds = Arrays.copyOfRange(pen, Pen.LEFT, Pen.BOTTOM + 1);
    }

    /** A new Graphics for part of this one's clip, which it cannot leave, with its origin at x and y. */
    final Graphics within(int x, int y, int width, int height) {
        Graphics inner = new NokiaGraphics(target);
        System.arraycopy(pen, Pen.LEFT, inner.pen, Pen.LEFT, Pen.ORIGIN_Y + 1 - Pen.LEFT);
        inner.translate(x, y);
        inner.clipRect(0, 0, width, height);
        System.arraycopy(inner.pen, Pen.LEFT, inner.bounds, 0, bounds.length);
        return inner;
    }

    public void translate(int x, int y) {
        pen[Pen.ORIGIN_X] += x;
        pen[Pen.ORIGIN_Y] += y;
    }

    public int getTranslateX() {
        return pen[Pen.ORIGIN_X];
    }

    public int getTranslateY() {
        return pen[Pen.ORIGIN_Y];
    }

    public int getColor() {
        return pen[Pen.COLOR] & ~OPAQUE;
    }

    public int getRedComponent() {
        return pen[Pen.COLOR] >> 16 & 0xff;
    }

    public int getGreenComponent() {
        return pen[Pen.COLOR] >> 8 & 0xff;
    }

    public int getBlueComponent() {
        return pen[Pen.COLOR] & 0xff;
    }

    public int getGrayScale() {
        return gray(pen[Pen.COLOR]);
    }

    static int gray(int rgb) {
        return (77 * (rgb >> 16 & 0xff) + 150 * (rgb >> 8 & 0xff) + 29 * (rgb & 0xff)) >> 8;
    }

    public int getDisplayColor(int color) {
        return color & ~OPAQUE;
    }

    public void setColor(int rgb) {
        pen[Pen.COLOR] = rgb | OPAQUE;
    }

    public void setColor(int red, int green, int blue) {
        if (((red | green | blue) & ~0xff) != 0) {
            throw new IllegalArgumentException("A colour component is not from 0 to 255");
        }
        setColor(red << 16 | green << 8 | blue);
    }

    public void setGrayScale(int value) {
        setColor(value, value, value);
    }

    public Font getFont() {
        return font;
    }

    public void setFont(Font font) {
        this.font = font == null ? Font.getDefaultFont() : font;
        pen[Pen.FONT] = this.font.id;
    }

    public int getStrokeStyle() {
        return pen[Pen.DOTTED];
    }

    public void setStrokeStyle(int style) {
        if (style != SOLID && style != DOTTED) {
            throw new IllegalArgumentException("No such stroke style: " + style);
        }
        pen[Pen.DOTTED] = style;
    }

    public int getClipX() {
        return pen[Pen.LEFT] - pen[Pen.ORIGIN_X];
    }

    public int getClipY() {
        return pen[Pen.TOP] - pen[Pen.ORIGIN_Y];
    }

    public int getClipWidth() {
        return pen[Pen.RIGHT] - pen[Pen.LEFT];
    }

    public int getClipHeight() {
        return pen[Pen.BOTTOM] - pen[Pen.TOP];
    }

    public void setClip(int x, int y, int width, int height) {
        narrow(Pen.LEFT, x + pen[Pen.ORIGIN_X], width, bounds[0], bounds[2]);
        narrow(Pen.TOP, y + pen[Pen.ORIGIN_Y], height, bounds[1], bounds[3]);
    }

    public void clipRect(int x, int y, int width, int height) {
        narrow(Pen.LEFT, x + pen[Pen.ORIGIN_X], width, pen[Pen.LEFT], pen[Pen.RIGHT]);
        narrow(Pen.TOP, y + pen[Pen.ORIGIN_Y], height, pen[Pen.TOP], pen[Pen.BOTTOM]);
    }

    /** Sets an edge of the clip and the opposite one, to the part of a span that is between min and max. */
    private void narrow(int edge, int start, int length, int min, int max) {
        int from = start < min ? min : start > max ? max : start;
        long to = (long) start + length;
        pen[edge] = from;
        pen[edge + Pen.RIGHT - Pen.LEFT] = to < from ? from : to > max ? max : (int) to;
    }

    public void drawLine(int x1, int y1, int x2, int y2) {
        Pen.line(pen, pixels, x1, y1, x2, y2);
    }

    public void fillRect(int x, int y, int width, int height) {
        Pen.fillRect(pen, pixels, x, y, width, height);
    }

    public void drawRect(int x, int y, int width, int height) {
        Pen.roundRect(pen, pixels, x, y, width, height, 0, 0, false);
    }

    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        Pen.roundRect(pen, pixels, x, y, width, height, arcWidth, arcHeight, false);
    }

    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        Pen.roundRect(pen, pixels, x, y, width, height, arcWidth, arcHeight, true);
    }

    public void drawArc(int x, int y, int width, int height, int startAngle, int arcAngle) {
        Pen.arc(pen, pixels, x, y, width, height, startAngle, arcAngle, false);
    }

    public void fillArc(int x, int y, int width, int height, int startAngle, int arcAngle) {
        Pen.arc(pen, pixels, x, y, width, height, startAngle, arcAngle, true);
    }

    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3) {
        Pen.polygon(pen, pixels, new int[] {x1, y1, x2, y2, x3, y3});
    }

    public void drawString(String text, int x, int y, int anchor) {
        int width = (anchor & (HCENTER | RIGHT)) == 0 ? 0 : font.stringWidth(text);
        checkAnchor(anchor, BASELINE);
        int rise = (anchor & BASELINE) != 0 ? font.getBaselinePosition() : above(anchor, font.getHeight());
        Pen.text(pen, pixels, text, x - leftOf(anchor, width), y - rise);
    }

    public void drawSubstring(String text, int offset, int length, int x, int y, int anchor) {
        drawString(text.substring(offset, offset + length), x, y, anchor);
    }

    public void drawChar(char character, int x, int y, int anchor) {
        drawString(String.valueOf(character), x, y, anchor);
    }

    public void drawChars(char[] characters, int offset, int length, int x, int y, int anchor) {
        drawString(Checks.text(characters, offset, length), x, y, anchor);
    }

    public void drawImage(Image image, int x, int y, int anchor) {
        draw(image, 0, 0, image.width, image.height, 0, x, y, anchor);
    }

    public void drawRegion(
            Image image, int left, int top, int width, int height, int transform, int x, int y, int anchor) {
        image.checkRegion(left, top, width, height);
        if (image == target) {
            throw new IllegalArgumentException("An image cannot be drawn on itself");
        }
        draw(image, left, top, width, height, Pen.checkTransform(transform), x, y, anchor);
    }

    public void copyArea(int left, int top, int width, int height, int x, int y, int anchor) {
        if (Stage.isScreen(target)) {
            throw new IllegalStateException("The screen cannot be copied");
        }
        int sourceX = left + pen[Pen.ORIGIN_X];
        int sourceY = top + pen[Pen.ORIGIN_Y];
        target.checkRegion(sourceX, sourceY, width, height);
        draw(target, sourceX, sourceY, width, height, Pen.REPLACE, x, y, anchor);
    }

    final void draw(Image image, int left, int top, int width, int height, int mode, int x, int y, int anchor) {
        if (anchor != 0 && anchor != (TOP | LEFT)) {
            checkAnchor(anchor, VCENTER);
            boolean isTransposed = (mode & Pen.TRANSPOSE) != 0;
            x -= leftOf(anchor, isTransposed ? height : width);
            y -= above(anchor, isTransposed ? width : height);
        }
        int offset = top * image.width + left;
        Pen.blit(pen, pixels, image.pixels, offset, image.width, width, height, mode | image.mode, x, y);
    }

    public void drawRGB(
            int[] rgb, int offset, int scanLength, int x, int y, int width, int height, boolean processAlpha) {
        int length = rgb.length;
        if (width > 0 && height > 0) {
            Pen.checkRows(length, offset, scanLength, width, height);
            Pen.blit(pen, pixels, rgb, offset, scanLength, width, height, processAlpha ? Pen.BLEND : 0, x, y);
        }
    }

    /** An anchor may leave out a direction, which then is top or left: many phones allowed that. */
    private static void checkAnchor(int anchor, int middle) {
        int across = anchor & HORIZONTAL;
        int down = anchor & (TOP | BOTTOM | middle);
        if ((across | down) != anchor || (across & across - 1) != 0 || (down & down - 1) != 0) {
            throw new IllegalArgumentException("No such anchor: " + anchor);
        }
    }

    private static int leftOf(int anchor, int width) {
        return (anchor & RIGHT) != 0 ? width : (anchor & HCENTER) != 0 ? width / 2 : 0;
    }

    private static int above(int anchor, int height) {
        return (anchor & BOTTOM) != 0 ? height : (anchor & VCENTER) != 0 ? height / 2 : 0;
    }
}
