import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** Graphics, Image and Font. */
public class Drawing extends Probe {
    @Override
    void probe() {
        clips();
        images();
        refusals();
    }

    private static String clip(Graphics g) {
        return g.getClipX() + "," + g.getClipY() + "," + g.getClipWidth() + "," + g.getClipHeight();
    }

    private static void clips() {
        Graphics g = Image.createImage(10, 8).getGraphics();
        g.translate(2, 3);
        say("translated", clip(g));
        g.setClip(1, 1, Integer.MAX_VALUE, 2);
        say("set", clip(g));
        g.clipRect(-9, 2, 12, 9);
        say("narrowed", clip(g));
        g.clipRect(50, 0, 1, 9);
        say("empty", g.getClipWidth());
        g.setColor(0x12345678);
        say("colour", Integer.toHexString(g.getColor()), g.getRedComponent());
        g.setGrayScale(77);
        say("gray", g.getGrayScale(), g.getBlueComponent());
        say("dotted", drawn(7, 1, it -> {
            it.setStrokeStyle(Graphics.DOTTED);
            it.drawLine(0, 0, 6, 0);
        }));
        say("triangle", drawn(4, 4, it -> it.fillTriangle(0, 0, 3, 0, 0, 3)));
    }

    private static void images() {
        say("bottom right", drawn(4, 3, g -> g.drawImage(digits(), 4, 3, Graphics.BOTTOM | Graphics.RIGHT)));
        say("centred", drawn(4, 3, g -> g.drawImage(digits(), 1, 1, Graphics.VCENTER | Graphics.HCENTER)));
        say("turned region", drawn(3, 2, g ->
                g.drawRegion(digits(), 1, 0, 2, 1, Sprite.TRANS_ROT270, 3, 0, Graphics.RIGHT | Graphics.TOP)));
        say("turned copy", sketch(Image.createImage(digits(), 0, 0, 3, 2, Sprite.TRANS_ROT90)));
        say("rows upwards", drawn(2, 2, g -> g.drawRGB(new int[] {1, 2, 3, 4}, 2, -2, 0, 0, 2, 2, false)));
        say("overlapping copy", drawn(5, 2, g -> {
            g.drawImage(digits(), 0, 0, 0);
            g.copyArea(0, 0, 3, 2, 1, 0, 0);
        }));
        Image mutable = Image.createImage(3, 1);
        Image snapshot = Image.createImage(mutable);
        mutable.getGraphics().drawRGB(new int[] {0x00000000, 0x80000000, 0xff0000ff}, 0, 3, 0, 0, 3, 1, true);
        say("blended", argb(mutable), "snapshot", sketch(snapshot), snapshot.isMutable());
        say("alpha kept", argb(Image.createImage(Image.createRGBImage(new int[] {0x40112233}, 1, 1, true), 0, 0, 1, 1,
                0)));
        Font font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_ITALIC, Font.SIZE_LARGE);
        say("font", font.getFace(), font.getStyle(), font.getSize(),
                font.substringWidth("abcd", 1, 2) == 2 * font.charWidth('i'));
    }

    private static void refusals() {
        Image image = Image.createImage(4, 4);
        Graphics g = image.getGraphics();
        say("arguments", after(() -> g.setColor(0, 256, 0)),
                after(() -> g.drawString("a", 0, 0, Graphics.VCENTER | Graphics.LEFT)),
                after(() -> g.drawImage(digits(), 0, 0, Graphics.BASELINE | Graphics.LEFT)),
                after(() -> g.drawRegion(digits(), 1, 0, 3, 1, 0, 0, 0, 0)),
                after(() -> g.drawRegion(digits(), 0, 0, 1, 1, 8, 0, 0, 0)),
                after(() -> g.drawRegion(image, 0, 0, 1, 1, 0, 0, 0, 0)), of(() -> Image.createImage(0, 1)),
                of(() -> Font.getFont(1, 0, 0)),
                after(() -> image.getRGB(new int[16], 0, 3, 0, 0, 4, 4)));
        say("indices", after(() -> g.drawRGB(new int[3], 0, 2, 0, 0, 2, 2, true)),
                after(() -> g.drawChars(new char[2], 1, 2, 0, 0, 0)),
                after(() -> g.drawSubstring("ab", 1, 2, 0, 0, 0)),
                of(() -> Image.createRGBImage(new int[3], 2, 2, true)));
        say("nulls", after(() -> g.drawString(null, 0, 0, 0)), after(() -> g.drawImage(null, 0, 0, 0)),
                of(() -> Image.createImage((String) null)));
        say("immutable", of(() -> digits().getGraphics()));
    }
}
