package javax.microedition.lcdui;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.midp.Decoding;
import java.kvm.midp.Pen;
import java.util.Arrays;

/** ARGB pixels, row by row. */
public class Image {
    final int width;
    final int height;
    final int[] pixels;
    /** {@link Pen#BLEND}, unless every pixel is opaque and stays so. */
    final int mode;
    private final boolean isMutable;

    private Image(int width, int height, int[] pixels, boolean isOpaque, boolean isMutable) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.isMutable = isMutable;
        mode = isOpaque ? 0 : Pen.BLEND;
    }

    static int[] newPixels(int width, int height) {
        Checks.argument(width > 0, "width", width);
        Checks.argument(height > 0, "height", height);
        return new int[(int) Math.min((long) width * height, Integer.MAX_VALUE)];
    }

    static Image filled(int width, int height, int argb) {
        int[] pixels = newPixels(width, height);
        boolean isOpaque = argb >>> 24 == 0xff;
        if (isOpaque) {
            int[] pen = Pen.settings(width, height);
            pen[Pen.COLOR] = argb;
            Pen.fillRect(pen, pixels, 0, 0, width, height);
        } else if (argb != 0) {
            Arrays.fill(pixels, argb);
        }
        return new Image(width, height, pixels, isOpaque, true);
    }

    public static Image createImage(int width, int height) {
        return filled(width, height, 0xffffffff);
    }

    public static Image createImage(Image source) {
        return source.isMutable ? createImage(source, 0, 0, source.width, source.height, 0) : source;
    }

    public static Image createImage(Image source, int x, int y, int width, int height, int transform) {
        source.checkRegion(x, y, width, height);
        boolean isTransposed = (Pen.checkTransform(transform) & Pen.TRANSPOSE) != 0;
        int newWidth = isTransposed ? height : width;
        int newHeight = isTransposed ? width : height;
        Image image = new Image(newWidth, newHeight, newPixels(newWidth, newHeight), source.mode == 0, false);
        new NokiaGraphics(image).draw(source, x, y, width, height, transform | Pen.REPLACE, 0, 0, 0);
        return image;
    }

    /** A name without a leading slash is also taken from the root of the JAR. */
    public static Image createImage(String name) throws IOException {
        InputStream file = Image.class.getResourceAsStream(name.startsWith("/") ? name : "/" + name);
        if (file == null) {
            throw new IOException("No such image: " + name);
        }
        return createImage(file);
    }

    public static Image createImage(InputStream stream) throws IOException {
        byte[] file = stream.readAllBytes();
        return decode(file, 0, file.length);
    }

    public static Image createImage(byte[] file, int offset, int length) {
        Checks.span(offset, length, file.length);
        try {
            return decode(file, offset, length);
        } catch (IOException damaged) {
            throw new IllegalArgumentException(damaged.getMessage());
        }
    }

    private static Image decode(byte[] file, int offset, int length) throws IOException {
        int[] facts = new int[Decoding.FACTS];
        int[] pixels = Decoding.picture(file, offset, length, facts);
        return new Image(facts[Decoding.WIDTH], facts[Decoding.HEIGHT], pixels, facts[Decoding.IS_OPAQUE] != 0, false);
    }

    public static Image createRGBImage(int[] rgb, int width, int height, boolean processAlpha) {
        if (rgb.length < (long) width * height && width > 0) {
            throw new ArrayIndexOutOfBoundsException("Too few pixels: " + rgb.length);
        }
        int[] pixels = newPixels(width, height);
        int mode = processAlpha ? Pen.REPLACE : 0;
        Pen.blit(Pen.settings(width, height), pixels, rgb, 0, width, width, height, mode, 0, 0);
        return new Image(width, height, pixels, !processAlpha, false);
    }

    /** What an item shows of an image that it is given: a copy if it can change. */
    static Image snapshot(Image image) {
        return image == null ? null : createImage(image);
    }

    public Graphics getGraphics() {
        if (!isMutable) {
            throw new IllegalStateException("The image is immutable");
        }
        return new NokiaGraphics(this);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public boolean isMutable() {
        return isMutable;
    }

    public void getRGB(int[] rgb, int offset, int scanLength, int x, int y, int width, int height) {
        int length = rgb.length;
        checkRegion(x, y, Math.max(width, 0), Math.max(height, 0));
        Checks.argument(Math.abs((long) scanLength) >= width, "scan length", scanLength);
        if (width > 0 && height > 0) {
            Pen.checkRows(length, offset, scanLength, width, height);
            for (int row = 0; row < height; row++) {
                System.arraycopy(pixels, (y + row) * this.width + x, rgb, offset + row * scanLength, width);
            }
        }
    }

    final void checkRegion(int x, int y, int width, int height) {
        if ((x | y | width | height) < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("The region is not within the image");
        }
    }
}
