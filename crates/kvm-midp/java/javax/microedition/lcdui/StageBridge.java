package javax.microedition.lcdui;

import java.kvm.midp.Bridge;

/** Lets the profile's other packages into this one. */
final class StageBridge extends Bridge {
    @Override
    public void deliver(int kind, int first, int second) {
        Stage.deliver(kind, first, second);
    }

    @Override
    public boolean hasScreen() {
        return Stage.current != null;
    }

    @Override
    public int[] pixels(Image image) {
        return image.pixels;
    }

    @Override
    public Image newLayer(int width, int height, int argb) {
        return Image.filled(width, height, argb);
    }

    @Override
    public void suppressGameKeys(Canvas canvas) {
        canvas.suppressesGameKeys = true;
    }

    @Override
    public void flush(Canvas canvas, Image buffer, int x, int y, int width, int height) {
        CanvasPainter.flush(canvas, buffer, x, y, width, height);
    }
}
