package javax.microedition.lcdui;

import java.kvm.midp.Pen;

/** One of the built-in bitmap fonts. */
public final class Font {
    public static final int STYLE_PLAIN = 0;
    public static final int STYLE_BOLD = 1;
    public static final int STYLE_ITALIC = 2;
    public static final int STYLE_UNDERLINED = 4;
    public static final int SIZE_SMALL = 8;
    public static final int SIZE_MEDIUM = 0;
    public static final int SIZE_LARGE = 16;
    public static final int FACE_SYSTEM = 0;
    public static final int FACE_MONOSPACE = 32;
    public static final int FACE_PROPORTIONAL = 64;
    public static final int FONT_STATIC_TEXT = 0;
    public static final int FONT_INPUT_TEXT = 1;

    private static final int STYLES = STYLE_BOLD | STYLE_ITALIC | STYLE_UNDERLINED;
    private static final Font[] FONTS = new Font[FACE_PROPORTIONAL + FACE_MONOSPACE];
    private static final Font DEFAULT = getFont(FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);

    /** The sum of the face, the style and the size. */
    final int id;
    private final int height;
    private final int ascent;

    private Font(int id) {
        this.id = id;
        height = Pen.fontHeight(id);
        ascent = Pen.fontAscent(id);
    }

    public static Font getDefaultFont() {
        return DEFAULT;
    }

    public static Font getFont(int specifier) {
        Checks.argument(specifier == FONT_STATIC_TEXT || specifier == FONT_INPUT_TEXT, "font specifier", specifier);
        return DEFAULT;
    }

    public static Font getFont(int face, int style, int size) {
        Checks.argument(face == FACE_SYSTEM || face == FACE_MONOSPACE || face == FACE_PROPORTIONAL, "face", face);
        Checks.argument((style & ~STYLES) == 0, "style", style);
        Checks.argument(size == SIZE_SMALL || size == SIZE_MEDIUM || size == SIZE_LARGE, "size", size);
        int id = face | style | size;
        if (FONTS[id] == null) {
            FONTS[id] = new Font(id);
        }
        return FONTS[id];
    }

    public int getFace() {
        return id & (FACE_MONOSPACE | FACE_PROPORTIONAL);
    }

    public int getStyle() {
        return id & STYLES;
    }

    public int getSize() {
        return id & (SIZE_SMALL | SIZE_LARGE);
    }

    public boolean isPlain() {
        return getStyle() == STYLE_PLAIN;
    }

    public boolean isBold() {
        return (id & STYLE_BOLD) != 0;
    }

    public boolean isItalic() {
        return (id & STYLE_ITALIC) != 0;
    }

    public boolean isUnderlined() {
        return (id & STYLE_UNDERLINED) != 0;
    }

    public int getHeight() {
        return height;
    }

    public int getBaselinePosition() {
        return ascent;
    }

    public int charWidth(char character) {
        return Pen.charWidth(id, character);
    }

    public int charsWidth(char[] characters, int offset, int length) {
        return stringWidth(Checks.text(characters, offset, length));
    }

    public int stringWidth(String text) {
        return Pen.textWidth(id, text);
    }

    public int substringWidth(String text, int offset, int length) {
        return stringWidth(text.substring(offset, offset + length));
    }
}
