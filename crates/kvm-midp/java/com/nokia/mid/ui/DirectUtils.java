package com.nokia.mid.ui;

import java.kvm.midp.Bridge;
import java.util.Objects;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** The way to DirectGraphics, and to mutable images that can be transparent. */
public class DirectUtils {
    private DirectUtils() {}

    public static DirectGraphics getDirectGraphics(Graphics g) {
        return (DirectGraphics) Objects.requireNonNull(g);
    }

    public static Image createImage(int width, int height, int argb) {
        return Bridge.lcdui().newLayer(width, height, argb);
    }

    public static Image createImage(byte[] file, int offset, int length) {
        Image decoded = Image.createImage(file, offset, length);
        int width = decoded.getWidth();
        Image image = createImage(width, decoded.getHeight(), 0);
        decoded.getRGB(Bridge.lcdui().pixels(image), 0, width, 0, 0, width, decoded.getHeight());
        return image;
    }
}
