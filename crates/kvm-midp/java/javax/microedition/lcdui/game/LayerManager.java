package javax.microedition.lcdui.game;

import java.util.ArrayList;
import java.util.Objects;
import javax.microedition.lcdui.Graphics;

/** Layers in order, the nearest first, and a window on them. */
public class LayerManager {
    private final ArrayList<Layer> layers = new ArrayList<>();
    private int viewX;
    private int viewY;
    private int viewWidth = Integer.MAX_VALUE;
    private int viewHeight = Integer.MAX_VALUE;

    public LayerManager() {}

    public void append(Layer layer) {
        take(layer);
        layers.add(layer);
    }

    public void insert(Layer layer, int index) {
        Layer.checkIndex(index, layers.size() + (indexOf(layer) < 0 ? 1 : 0));
        take(layer);
        layers.add(index, layer);
    }

    public void remove(Layer layer) {
        take(layer);
    }

    private void take(Layer layer) {
        int index = indexOf(layer);
        if (index >= 0) {
            layers.remove(index);
        }
    }

    /** By identity, whatever equals a game has written. */
    private int indexOf(Layer layer) {
        Objects.requireNonNull(layer);
        int index = layers.size() - 1;
        while (index >= 0 && layers.get(index) != layer) {
            index--;
        }
        return index;
    }

    public Layer getLayerAt(int index) {
        return layers.get(index);
    }

    public int getSize() {
        return layers.size();
    }

    public void setViewWindow(int x, int y, int width, int height) {
        if ((width | height) < 0) {
            throw new IllegalArgumentException("The view window has a negative size");
        }
        viewX = x;
        viewY = y;
        viewWidth = width;
        viewHeight = height;
    }

    public void paint(Graphics g, int x, int y) {
        int clipX = g.getClipX();
        int clipY = g.getClipY();
        int clipWidth = g.getClipWidth();
        int clipHeight = g.getClipHeight();
        int dx = x - viewX;
        int dy = y - viewY;
        g.clipRect(x, y, viewWidth, viewHeight);
        g.translate(dx, dy);
        try {
            for (Object layer : layers.reversed().toArray()) {
                if (((Layer) layer).isVisible) {
                    ((Layer) layer).paint(g);
                }
            }
        } finally {
            g.translate(-dx, -dy);
            g.setClip(clipX, clipY, clipWidth, clipHeight);
        }
    }
}
