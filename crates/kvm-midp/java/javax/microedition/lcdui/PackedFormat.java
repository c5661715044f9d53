package javax.microedition.lcdui;

import com.nokia.mid.ui.DirectGraphics;

/** One of Nokia's formats with 16 bits or fewer in a pixel. In the gray ones, zero is white. */
final class PackedFormat {
    private final int alphaBits;
    private final int redBits;
    private final int greenBits;
    private final int blueBits;
    /** The bits of a pixel in an array of bytes. */
    private int depth = 8;
    /** Whether a byte is a column of eight pixels, with the top one in its lowest bit. */
    private boolean isVertical;

    private PackedFormat(int alphaBits, int redBits, int greenBits, int blueBits) {
        this.alphaBits = alphaBits;
        this.redBits = redBits;
        this.greenBits = greenBits;
        this.blueBits = blueBits;
    }

    static PackedFormat ofShorts(int format) {
        switch (format) {
            case DirectGraphics.TYPE_USHORT_4444_ARGB: return new PackedFormat(4, 4, 4, 4);
            case DirectGraphics.TYPE_USHORT_444_RGB: return new PackedFormat(0, 4, 4, 4);
            case DirectGraphics.TYPE_USHORT_1555_ARGB: return new PackedFormat(1, 5, 5, 5);
            case DirectGraphics.TYPE_USHORT_555_RGB: return new PackedFormat(0, 5, 5, 5);
            case DirectGraphics.TYPE_USHORT_565_RGB: return new PackedFormat(0, 5, 6, 5);
            default: throw new IllegalArgumentException("Illegal format: " + format);
        }
    }

    static PackedFormat ofBytes(int format) {
        if (format == DirectGraphics.TYPE_BYTE_332_RGB) {
            return new PackedFormat(0, 3, 3, 2);
        }
        PackedFormat gray = new PackedFormat(0, 0, 0, 0);
        gray.isVertical = format == DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL;
        // The other gray formats are numbered by their depth.
        gray.depth = gray.isVertical ? 1 : format;
        Checks.argument(gray.depth <= 8 && Integer.bitCount(gray.depth) == 1 && gray.depth > 0, "format", format);
        return gray;
    }

    int toArgb(int pixel) {
        if (redBits == 0) {
            return Graphics.OPAQUE | 0x010101 * (255 - widen(pixel, depth));
        }
        int alpha = alphaBits == 0 ? 255 : widen(pixel >> redBits + greenBits + blueBits, alphaBits);
        return alpha << 24 | widen(pixel >> greenBits + blueBits, redBits) << 16
                | widen(pixel >> blueBits, greenBits) << 8 | widen(pixel, blueBits);
    }

    int fromArgb(int argb) {
        if (redBits == 0) {
            return 255 - Graphics.gray(argb) >> 8 - depth;
        }
        int pixel = argb >>> 24 >> 8 - alphaBits;
        pixel = pixel << redBits | (argb >> 16 & 0xff) >> 8 - redBits;
        pixel = pixel << greenBits | (argb >> 8 & 0xff) >> 8 - greenBits;
        return pixel << blueBits | (argb & 0xff) >> 8 - blueBits;
    }

    private static int widen(int value, int bits) {
        int max = (1 << bits) - 1;
        return (value & max) * 255 / max;
    }

    /** How many pixels fit in an array. */
    int capacity(byte[] bytes) {
        return (int) Math.min(Integer.MAX_VALUE, 8L * bytes.length / depth);
    }

    /** Where a pixel begins, in bits from the highest of the first byte. */
    int position(int offset, int scanLength, int x, int y) {
        if (!isVertical) {
            return (offset + y * scanLength + x) * depth;
        }
        int stride = Math.max(1, scanLength);
        int row = offset / stride + y;
        return (row / 8 * stride + offset % stride + x) * 8 + 7 - row % 8;
    }

    int read(byte[] bytes, int position) {
        return bytes[position >> 3] >> 8 - depth - (position & 7) & (1 << depth) - 1;
    }

    void write(byte[] bytes, int position, int value) {
        int shift = 8 - depth - (position & 7);
        int mask = (1 << depth) - 1 << shift;
        bytes[position >> 3] = (byte) (bytes[position >> 3] & ~mask | value << shift & mask);
    }
}
