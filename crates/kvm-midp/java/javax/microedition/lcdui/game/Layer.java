package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A visible part of a game, with a position and a size. */
public abstract class Layer {
    int x;
    int y;
    int width;
    int height;
    boolean isVisible = true;

    Layer() {}

    public abstract void paint(Graphics g);

    public void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void move(int dx, int dy) {
        x += dx;
        y += dy;
    }

    public final int getX() {
        return x;
    }

    public final int getY() {
        return y;
    }

    public final int getWidth() {
        return width;
    }

    public final int getHeight() {
        return height;
    }

    public void setVisible(boolean visible) {
        isVisible = visible;
    }

    public final boolean isVisible() {
        return isVisible;
    }

    /** How many frames or tiles of a size an image has. */
    static int countParts(Image image, int width, int height) {
        int imageWidth = image.getWidth();
        if (width < 1 || height < 1 || imageWidth % width != 0 || image.getHeight() % height != 0) {
            throw new IllegalArgumentException("The image cannot be cut into parts of " + width + " by " + height);
        }
        return imageWidth / width * (image.getHeight() / height);
    }

    static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(java.kvm.Ranges.describeIndex(index, length));
        }
        return index;
    }
}
