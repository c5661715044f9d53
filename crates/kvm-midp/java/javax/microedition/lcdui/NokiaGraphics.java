package javax.microedition.lcdui;

import com.nokia.mid.ui.DirectGraphics;
import java.kvm.midp.Pen;

/** Nokia's additions to Graphics. Games count on both being one object, as on the phones. */
final class NokiaGraphics extends Graphics implements DirectGraphics {
    /** Each row of pixels is one step, which sorts the edges. */
    private static final int MOST_CORNERS = 8192;

    NokiaGraphics(Image target) {
        super(target);
    }

    @Override
    public void setARGBColor(int argb) {
        pen[Pen.COLOR] = argb;
    }

    @Override
    public int getAlphaComponent() {
        return pen[Pen.COLOR] >>> 24;
    }

    @Override
    public int getNativePixelFormat() {
        return TYPE_INT_8888_ARGB;
    }

    @Override
    public void drawImage(Image image, int x, int y, int anchor, int manipulation) {
        draw(image, 0, 0, image.width, image.height, transform(manipulation), x, y, anchor);
    }

    /** Nokia turns anticlockwise, and flips afterwards. */
    private static int transform(int manipulation) {
        int transform;
        switch (manipulation & ~(FLIP_HORIZONTAL | FLIP_VERTICAL)) {
            case 0: transform = 0; break;
            case ROTATE_90: transform = Pen.TRANSPOSE | Pen.FLIP_X; break;
            case ROTATE_180: transform = Pen.FLIP_X | Pen.FLIP_Y; break;
            case ROTATE_270: transform = Pen.TRANSPOSE | Pen.FLIP_Y; break;
            default: throw new IllegalArgumentException("No such manipulation: " + manipulation);
        }
        boolean isTransposed = (transform & Pen.TRANSPOSE) != 0;
        if ((manipulation & FLIP_HORIZONTAL) != 0) {
            transform ^= isTransposed ? Pen.FLIP_Y : Pen.FLIP_X;
        }
        if ((manipulation & FLIP_VERTICAL) != 0) {
            transform ^= isTransposed ? Pen.FLIP_X : Pen.FLIP_Y;
        }
        return transform;
    }

    @Override
    public void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        drawPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argb);
    }

    @Override
    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        Pen.polygon(penOf(argb), pixels, new int[] {x1, y1, x2, y2, x3, y3});
    }

    @Override
    public void drawPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb) {
        int[] corners = corners(xs, xOffset, ys, yOffset, count);
        int[] colored = penOf(argb);
        for (int from = 0; from < corners.length; from += 2) {
            int to = (from + 2) % corners.length;
            Pen.line(colored, pixels, corners[from], corners[from + 1], corners[to], corners[to + 1]);
        }
    }

    @Override
    public void fillPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb) {
        int[] corners = corners(xs, xOffset, ys, yOffset, count);
        if (count > MOST_CORNERS) {
            throw new IllegalArgumentException("A filled polygon has at most " + MOST_CORNERS + " corners");
        }
        Pen.polygon(penOf(argb), pixels, corners);
    }

    private int[] penOf(int argb) {
        int[] colored = pen.clone();
        colored[Pen.COLOR] = argb;
        return colored;
    }

    private static int[] corners(int[] xs, int xOffset, int[] ys, int yOffset, int count) {
        Checks.span(xOffset, count, xs.length);
        Checks.span(yOffset, count, ys.length);
        int[] corners = new int[2 * count];
        for (int i = 0; i < count; i++) {
            corners[2 * i] = xs[xOffset + i];
            corners[2 * i + 1] = ys[yOffset + i];
        }
        return corners;
    }

    @Override
    public void drawPixels(
            int[] source, boolean transparency, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format) {
        Checks.argument(format == TYPE_INT_8888_ARGB || format == TYPE_INT_888_RGB, "format", format);
        int mode = transform(manipulation) | (transparency && format == TYPE_INT_8888_ARGB ? Pen.BLEND : 0);
        if (hasArea(source.length, offset, scanLength, width, height)) {
            Pen.blit(pen, pixels, source, offset, scanLength, width, height, mode, x, y);
        }
    }

    @Override
    public void drawPixels(
            short[] source, boolean transparency, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format) {
        PackedFormat packed = PackedFormat.ofShorts(format);
        if (hasArea(source.length, offset, scanLength, width, height)) {
            int[] argb = Image.newPixels(width, height);
            for (int row = 0, to = 0; row < height; row++) {
                for (int from = offset + row * scanLength, end = from + width; from < end; from++) {
                    argb[to++] = packed.toArgb(source[from]);
                }
            }
            drawPixels(argb, transparency, 0, width, x, y, width, height, manipulation, TYPE_INT_8888_ARGB);
        }
    }

    @Override
    public void drawPixels(
            byte[] source, byte[] mask, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format) {
        PackedFormat packed = PackedFormat.ofBytes(format);
        if (hasArea(packed.capacity(source), offset, scanLength, width, height)) {
            int[] argb = Image.newPixels(width, height);
            for (int i = 0; i < argb.length; i++) {
                int bit = packed.position(offset, scanLength, i % width, i / width);
                boolean isShown = mask == null || packed.read(mask, bit) != 0;
                argb[i] = isShown ? packed.toArgb(packed.read(source, bit)) : 0;
            }
            drawPixels(argb, true, 0, width, x, y, width, height, manipulation, TYPE_INT_8888_ARGB);
        }
    }

    @Override
    public void getPixels(int[] into, int offset, int scanLength, int x, int y, int width, int height, int format) {
        Checks.argument(format == TYPE_INT_8888_ARGB || format == TYPE_INT_888_RGB, "format", format);
        if (hasArea(into.length, offset, scanLength, width, height)) {
            int mask = format == TYPE_INT_888_RGB ? ~OPAQUE : -1;
            for (int i = 0; i < width * height; i++) {
                into[offset + i / width * scanLength + i % width] = pixelAt(x + i % width, y + i / width) & mask;
            }
        }
    }

    @Override
    public void getPixels(short[] into, int offset, int scanLength, int x, int y, int width, int height, int format) {
        PackedFormat packed = PackedFormat.ofShorts(format);
        if (hasArea(into.length, offset, scanLength, width, height)) {
            for (int i = 0; i < width * height; i++) {
                int argb = pixelAt(x + i % width, y + i / width);
                into[offset + i / width * scanLength + i % width] = (short) packed.fromArgb(argb);
            }
        }
    }

    @Override
    public void getPixels(
            byte[] into, byte[] mask, int offset, int scanLength, int x, int y, int width, int height, int format) {
        PackedFormat packed = PackedFormat.ofBytes(format);
        if (hasArea(packed.capacity(into), offset, scanLength, width, height)) {
            for (int i = 0; i < width * height; i++) {
                int argb = pixelAt(x + i % width, y + i / width);
                int bit = packed.position(offset, scanLength, i % width, i / width);
                packed.write(into, bit, packed.fromArgb(argb));
                if (mask != null) {
                    packed.write(mask, bit, argb >> 31);
                }
            }
        }
    }

    /** Transparent outside the target. */
    private int pixelAt(int x, int y) {
        int column = x + getTranslateX();
        int row = y + getTranslateY();
        boolean isInside = (column | row) >= 0 && column < target.width && row < target.height;
        return isInside ? pixels[row * target.width + column] : 0;
    }

    private static boolean hasArea(int length, int offset, int scanLength, int width, int height) {
        Checks.argument((width | height) >= 0, "size", Math.min(width, height));
        if (width == 0 || height == 0) {
            return false;
        }
        Pen.checkRows(length, offset, scanLength, width, height);
        return true;
    }
}
