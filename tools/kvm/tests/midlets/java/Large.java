import java.util.Arrays;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** Work on large images comes out right, and another thread gets turns meanwhile. */
public class Large extends Probe {
    private static final int SIDE = 1500;

    private volatile int turns;
    private Image image;

    private void watch(String what, Action action) throws Exception {
        int before = turns;
        action.run();
        say(what, turns - before > 2);
    }

    private static int pixel(Image image, int x, int y) {
        int[] one = new int[1];
        image.getRGB(one, 0, 1, x, y, 1, 1);
        return one[0] & 0xffffff;
    }

    @Override
    void probe() throws Exception {
        new Thread(() -> {
            while (true) {
                turns++;
                Thread.yield();
            }
        }).start();
        watch("decode", () -> image = Image.createImage("/large.png"));
        say(image.getWidth(), image.getHeight(), pixel(image, 7, 0), pixel(image, SIDE - 1, SIDE - 1));

        Image canvas = Image.createImage(SIDE, SIDE);
        Graphics g = canvas.getGraphics();
        watch("fill", () -> g.fillRect(0, 0, SIDE, SIDE));
        watch("arc", () -> g.fillArc(0, 0, SIDE, SIDE, 0, 300));
        watch("triangle", () -> g.fillTriangle(0, 0, 2 * SIDE, 0, 0, 2 * SIDE));
        watch("blit", () -> g.drawRegion(image, 0, 0, SIDE, SIDE, Sprite.TRANS_ROT180, 0, 0, 0));
        say(pixel(canvas, 0, 0), pixel(canvas, SIDE - 8, SIDE - 1));

        g.drawImage(image, 0, 0, 0);
        watch("copy down", () -> g.copyArea(0, 0, SIDE, SIDE - 1, 0, 1, 0));
        say(pixel(canvas, 7, 0), pixel(canvas, 7, 1), pixel(canvas, 7, 100), pixel(canvas, 7, SIDE - 1));
        watch("copy up", () -> g.copyArea(0, 1, SIDE, SIDE - 1, 0, 0, 0));
        say(pixel(canvas, 7, 0), pixel(canvas, 7, 1), pixel(canvas, 7, 100), pixel(canvas, 7, SIDE - 1));

        char[] letters = new char[2000];
        Arrays.fill(letters, 'a');
        int width = Font.getDefaultFont().charsWidth(letters, 0, letters.length);
        say("long text", width == letters.length * Font.getDefaultFont().charWidth('a'),
                drawn(40, 20, it -> it.drawChars(letters, 0, letters.length, 40, 0, Graphics.RIGHT))
                        .equals(drawn(40, 20, it -> it.drawChars(letters, 0, 20, 40, 0, Graphics.RIGHT))));
    }
}
