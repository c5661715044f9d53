package javax.microedition.lcdui.game;

import java.kvm.midp.Pen;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A layer that shows one of the frames of an image, and can be turned and mirrored. */
public class Sprite extends Layer {
    public static final int TRANS_NONE = 0;
    public static final int TRANS_MIRROR_ROT180 = 1;
    public static final int TRANS_MIRROR = 2;
    public static final int TRANS_ROT180 = 3;
    public static final int TRANS_MIRROR_ROT270 = 4;
    public static final int TRANS_ROT90 = 5;
    public static final int TRANS_ROT270 = 6;
    public static final int TRANS_MIRROR_ROT90 = 7;

    private Image image;
    private int frameWidth;
    private int frameHeight;
    private int frameCount;
    /** Null for all the frames in order. It is never changed. */
    private int[] sequence;
    private int position;
    private int transform;
    /** The reference pixel and the collision rectangle are in the frame before its transform. */
    private int referenceX;
    private int referenceY;
    private int hitX;
    private int hitY;
    private int hitWidth;
    private int hitHeight;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        useImage(image, frameWidth, frameHeight);
    }

    public Sprite(Sprite original) {
        this(original.image, original.frameWidth, original.frameHeight);
        sequence = original.sequence;
        position = original.position;
        referenceX = original.referenceX;
        referenceY = original.referenceY;
        useHitBox(original.hitX, original.hitY, original.hitWidth, original.hitHeight);
        reshape(frameWidth, frameHeight, original.transform);
        x = original.x;
        y = original.y;
        isVisible = original.isVisible;
    }

    public void setImage(Image image, int frameWidth, int frameHeight) {
        useImage(image, frameWidth, frameHeight);
    }

    private void useImage(Image frames, int newWidth, int newHeight) {
        int count = countParts(frames, newWidth, newHeight);
        if (count < frameCount) {
            sequence = null;
            position = 0;
        }
        frameCount = count;
        image = frames;
        if (newWidth != frameWidth || newHeight != frameHeight) {
            useHitBox(0, 0, newWidth, newHeight);
            reshape(newWidth, newHeight, transform);
        }
    }

    public void setTransform(int transform) {
        reshape(frameWidth, frameHeight, Pen.checkTransform(transform));
    }

    /** The reference pixel stays where it is. */
    private void reshape(int newWidth, int newHeight, int newTransform) {
        int fixedX = x + shownX(referenceX, referenceY);
        int fixedY = y + shownY(referenceX, referenceY);
        frameWidth = newWidth;
        frameHeight = newHeight;
        transform = newTransform;
        width = isTransposed() ? newHeight : newWidth;
        height = isTransposed() ? newWidth : newHeight;
        x = fixedX - shownX(referenceX, referenceY);
        y = fixedY - shownY(referenceX, referenceY);
    }

    private boolean isTransposed() {
        return (transform & Pen.TRANSPOSE) != 0;
    }

    private int flippedX(int frameX) {
        return (transform & Pen.FLIP_X) != 0 ? frameWidth - 1 - frameX : frameX;
    }

    private int flippedY(int frameY) {
        return (transform & Pen.FLIP_Y) != 0 ? frameHeight - 1 - frameY : frameY;
    }

    /** Where the transform puts a pixel of the frame. */
    private int shownX(int frameX, int frameY) {
        return isTransposed() ? flippedY(frameY) : flippedX(frameX);
    }

    private int shownY(int frameX, int frameY) {
        return isTransposed() ? flippedX(frameX) : flippedY(frameY);
    }

    public void defineReferencePixel(int x, int y) {
        referenceX = x;
        referenceY = y;
    }

    public void setRefPixelPosition(int x, int y) {
        this.x = x - shownX(referenceX, referenceY);
        this.y = y - shownY(referenceX, referenceY);
    }

    public int getRefPixelX() {
        return x + shownX(referenceX, referenceY);
    }

    public int getRefPixelY() {
        return y + shownY(referenceX, referenceY);
    }

    public int getRawFrameCount() {
        return frameCount;
    }

    public int getFrameSequenceLength() {
        return sequenceLength();
    }

    private int sequenceLength() {
        return sequence == null ? frameCount : sequence.length;
    }

    public void setFrameSequence(int[] frames) {
        int[] copy = frames == null ? null : frames.clone();
        if (copy != null) {
            if (copy.length == 0) {
                throw new IllegalArgumentException("The sequence is empty");
            }
            for (int frame : copy) {
                if (frame < 0 || frame >= frameCount) {
                    throw new ArrayIndexOutOfBoundsException("No such frame: " + frame);
                }
            }
        }
        position = 0;
        sequence = copy;
    }

    public final int getFrame() {
        return position;
    }

    public void setFrame(int sequenceIndex) {
        position = checkIndex(sequenceIndex, sequenceLength());
    }

    public void nextFrame() {
        position = (position + 1) % sequenceLength();
    }

    public void prevFrame() {
        position = (position == 0 ? sequenceLength() : position) - 1;
    }

    private int rawFrame() {
        return sequence == null ? position : sequence[position];
    }

    @Override
    public final void paint(Graphics g) {
        java.util.Objects.requireNonNull(g);
        if (isVisible) {
            int frame = rawFrame();
            int across = image.getWidth() / frameWidth;
            g.drawRegion(image, frame % across * frameWidth, frame / across * frameHeight, frameWidth, frameHeight,
                    transform, x, y, 0);
        }
    }

    public void defineCollisionRectangle(int x, int y, int width, int height) {
        if ((width | height) < 0) {
            throw new IllegalArgumentException("The collision rectangle has a negative size");
        }
        useHitBox(x, y, width, height);
    }

    private void useHitBox(int left, int top, int boxWidth, int boxHeight) {
        hitX = left;
        hitY = top;
        hitWidth = boxWidth;
        hitHeight = boxHeight;
    }

    /** The collision rectangle may reach beyond the frame, where there are no pixels. */
    private Footprint footprint(boolean byPixel) {
        Footprint print = new Footprint(image, rawFrame(), frameWidth, frameHeight, transform, x, y);
        int left = (transform & Pen.FLIP_X) != 0 ? frameWidth - hitX - hitWidth : hitX;
        int top = (transform & Pen.FLIP_Y) != 0 ? frameHeight - hitY - hitHeight : hitY;
        print.left = x + (isTransposed() ? top : left);
        print.top = y + (isTransposed() ? left : top);
        print.right = print.left + (isTransposed() ? hitHeight : hitWidth);
        print.bottom = print.top + (isTransposed() ? hitWidth : hitHeight);
        if (byPixel) {
            print.left = Math.max(print.left, x);
            print.top = Math.max(print.top, y);
            print.right = Math.min(print.right, x + width);
            print.bottom = Math.min(print.bottom, y + height);
        }
        return print;
    }

    public final boolean collidesWith(Sprite other, boolean pixelLevel) {
        return other.isVisible && isVisible && footprint(pixelLevel).touches(other.footprint(pixelLevel), pixelLevel);
    }

    public final boolean collidesWith(Image other, int x, int y, boolean pixelLevel) {
        Footprint print = new Footprint(other, 0, other.getWidth(), other.getHeight(), TRANS_NONE, x, y);
        return isVisible && footprint(pixelLevel).touches(print, pixelLevel);
    }

    public final boolean collidesWith(TiledLayer layer, boolean pixelLevel) {
        if (!layer.isVisible || !isVisible) {
            return false;
        }
        Footprint print = footprint(pixelLevel);
        int cellWidth = layer.cellWidth;
        int cellHeight = layer.cellHeight;
        int endColumn = Math.min(layer.columns, (print.right - 1 - layer.x) / cellWidth + 1);
        int endRow = Math.min(layer.rows, (print.bottom - 1 - layer.y) / cellHeight + 1);
        for (int row = Math.max(0, (print.top - layer.y) / cellHeight); row < endRow; row++) {
            for (int column = Math.max(0, (print.left - layer.x) / cellWidth); column < endColumn; column++) {
                int tile = layer.tileAt(column, row);
                if (tile != 0 && print.touches(new Footprint(layer.image, tile - 1, cellWidth, cellHeight, TRANS_NONE,
                        layer.x + column * cellWidth, layer.y + row * cellHeight), pixelLevel)) {
                    return true;
                }
            }
        }
        return false;
    }
}
