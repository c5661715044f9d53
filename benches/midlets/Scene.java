import java.util.Random;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;
import javax.microedition.midlet.MIDlet;

/**
 * Scrolls 16x16 tiles over the whole screen, under 50 moving 32x32 sprites that have soft edges and take every
 * transform. It draws the number of frames that the attribute Frames gives, and prints their rate.
 */
public class Scene extends MIDlet {
    private static final int TILE = 16;
    private static final int SPRITE = 32;
    private static final int CELLS = 64;

    @Override
    protected void startApp() {
        View view = new View();
        Display.getDisplay(this).setCurrent(view);
        new Thread(view).start();
    }

    @Override
    protected void pauseApp() {}

    @Override
    protected void destroyApp(boolean unconditional) {}

    private final class View extends GameCanvas implements Runnable {
        private final Random random = new Random(1);
        private final LayerManager layers = new LayerManager();
        private final Sprite[] sprites = new Sprite[50];
        private final TiledLayer ground;

        View() {
            super(true);
            Image balls = balls();
            for (int i = 0; i < sprites.length; i++) {
                sprites[i] = new Sprite(balls, SPRITE, SPRITE);
                sprites[i].setTransform(i % 8);
                sprites[i].setPosition(random.nextInt(getWidth() - SPRITE), random.nextInt(getHeight() - SPRITE));
                layers.append(sprites[i]);
            }
            int[] noise = new int[8 * TILE * TILE];
            for (int i = 0; i < noise.length; i++) {
                noise[i] = random.nextInt() & 0x3f7f3f;
            }
            ground = new TiledLayer(CELLS, CELLS, Image.createRGBImage(noise, 8 * TILE, TILE, false), TILE, TILE);
            for (int i = 0; i < CELLS * CELLS; i++) {
                ground.setCell(i % CELLS, i / CELLS, 1 + random.nextInt(8));
            }
            layers.append(ground);
        }

        private Image balls() {
            int[] argb = new int[4 * SPRITE * SPRITE];
            for (int i = 0; i < argb.length; i++) {
                int x = i % SPRITE - SPRITE / 2;
                int y = i / (4 * SPRITE) - SPRITE / 2;
                argb[i] = Math.max(0, Math.min(255, 4 * (256 - x * x - y * y))) << 24 | 0xff4000 + i % (4 * SPRITE) * 2;
            }
            return Image.createRGBImage(argb, 4 * SPRITE, SPRITE, true);
        }

        @Override
        public void run() {
            Graphics g = getGraphics();
            int frames = Integer.parseInt(getAppProperty("Frames"));
            long start = System.currentTimeMillis();
            for (int frame = 0; frame < frames; frame++) {
                ground.setPosition(-(frame % 512), -(frame * 3 % 512));
                for (int i = 0; i < sprites.length; i++) {
                    int x = (sprites[i].getX() + 1 + i % 3) % (getWidth() - SPRITE);
                    sprites[i].setPosition(x, (sprites[i].getY() + 1 + i % 2) % (getHeight() - SPRITE));
                    sprites[i].nextFrame();
                }
                layers.paint(g, 0, 0);
                flushGraphics();
            }
            System.out.println(frames * 1000L / Math.max(1, System.currentTimeMillis() - start) + " frames per second");
            notifyDestroyed();
        }
    }
}
