package com.nokia.mid.ui;

import javax.microedition.lcdui.Image;

/** Translucent colours, polygons, turned images and raw pixels. */
public interface DirectGraphics {
    int FLIP_HORIZONTAL = 0x2000;
    int FLIP_VERTICAL = 0x4000;
    int ROTATE_90 = 90;
    int ROTATE_180 = 180;
    int ROTATE_270 = 270;
    int TYPE_BYTE_1_GRAY = 1;
    int TYPE_BYTE_1_GRAY_VERTICAL = -1;
    int TYPE_BYTE_2_GRAY = 2;
    int TYPE_BYTE_4_GRAY = 4;
    int TYPE_BYTE_8_GRAY = 8;
    int TYPE_BYTE_332_RGB = 332;
    int TYPE_USHORT_4444_ARGB = 4444;
    int TYPE_USHORT_444_RGB = 444;
    int TYPE_USHORT_555_RGB = 555;
    int TYPE_USHORT_1555_ARGB = 1555;
    int TYPE_USHORT_565_RGB = 565;
    int TYPE_INT_888_RGB = 888;
    int TYPE_INT_8888_ARGB = 8888;

    void setARGBColor(int argb);

    int getAlphaComponent();

    int getNativePixelFormat();

    void drawImage(Image image, int x, int y, int anchor, int manipulation);

    void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb);

    void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb);

    void drawPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    void fillPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    void drawPixels(
            int[] pixels, boolean transparency, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format);

    void drawPixels(
            short[] pixels, boolean transparency, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format);

    void drawPixels(
            byte[] pixels, byte[] mask, int offset, int scanLength, int x, int y, int width, int height,
            int manipulation, int format);

    void getPixels(int[] pixels, int offset, int scanLength, int x, int y, int width, int height, int format);

    void getPixels(short[] pixels, int offset, int scanLength, int x, int y, int width, int height, int format);

    void getPixels(
            byte[] pixels, byte[] mask, int offset, int scanLength, int x, int y, int width, int height, int format);
}
