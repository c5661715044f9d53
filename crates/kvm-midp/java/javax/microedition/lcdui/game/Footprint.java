package javax.microedition.lcdui.game;

import java.kvm.midp.Bridge;
import java.kvm.midp.Pen;
import javax.microedition.lcdui.Image;

/** Where a frame, a tile or an image lies, and which part of it can collide. */
final class Footprint {
    int left;
    int top;
    int right;
    int bottom;
    private final Image image;
    private final int index;
    private final int width;
    private final int height;
    private final int transform;
    private final int x;
    private final int y;

    /** Part number index of an image that is cut into parts of a size, transformed, with its corner at x and y. */
    Footprint(Image image, int index, int width, int height, int transform, int x, int y) {
        this.image = image;
        this.index = index;
        this.width = width;
        this.height = height;
        this.transform = transform;
        this.x = x;
        this.y = y;
        left = x;
        top = y;
        right = x + width;
        bottom = y + height;
    }

    boolean touches(Footprint other, boolean byPixel) {
        int fromX = Math.max(left, other.left);
        int fromY = Math.max(top, other.top);
        int toX = Math.min(right, other.right);
        int toY = Math.min(bottom, other.bottom);
        if (!byPixel || fromX >= toX) {
            return fromX < toX && fromY < toY;
        }
        int[] pixels = Bridge.lcdui().pixels(image);
        int[] otherPixels = Bridge.lcdui().pixels(other.image);
        int step = step();
        int otherStep = other.step();
        for (int row = fromY; row < toY; row++) {
            int at = offset(fromX, row);
            int otherAt = other.offset(fromX, row);
            for (int column = fromX; column < toX; column++, at += step, otherAt += otherStep) {
                if (pixels[at] >>> 24 != 0 && otherPixels[otherAt] >>> 24 != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** How far apart in the image two pixels are that are side by side on the screen. */
    private int step() {
        return offset(x + 1, y) - offset(x, y);
    }

    private int offset(int screenX, int screenY) {
        boolean isTransposed = (transform & Pen.TRANSPOSE) != 0;
        int column = isTransposed ? screenY - y : screenX - x;
        int row = isTransposed ? screenX - x : screenY - y;
        int across = image.getWidth() / width;
        column = index % across * width + ((transform & Pen.FLIP_X) != 0 ? width - 1 - column : column);
        row = index / across * height + ((transform & Pen.FLIP_Y) != 0 ? height - 1 - row : row);
        return row * image.getWidth() + column;
    }
}
