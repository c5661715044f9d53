import java.util.Random;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Gather the gems, and keep away from the bats. The arrows move, and the right soft key leaves. */
public class Gems extends MIDlet {
    private Cave cave;

    @Override
    protected void startApp() {
        if (cave == null) {
            cave = new Cave();
            Display.getDisplay(this).setCurrent(cave);
            new Thread(cave).start();
        }
    }

    @Override
    protected void pauseApp() {}

    @Override
    protected void destroyApp(boolean unconditional) {}

    /** Keeps a score if it is the best so far, and gives the best. */
    static int best(int score) {
        try {
            RecordStore store = RecordStore.openRecordStore("Best", true);
            try {
                if (store.getNumRecords() == 0) {
                    store.addRecord(new byte[] {'0'}, 0, 1);
                }
                int best = Integer.parseInt(new String(store.getRecord(1)));
                if (score > best) {
                    byte[] digits = String.valueOf(score).getBytes();
                    store.setRecord(1, digits, 0, digits.length);
                }
                return Math.max(score, best);
            } finally {
                store.closeRecordStore();
            }
        } catch (RecordStoreException unsaved) {
            return score;
        }
    }

    private static final class Art {
        static final int SIZE = 16;

        private static final String INKS = "ybwkcCpr";
        private static final int[] COLORS =
                {0xffc83c, 0x3c78e6, 0xffd8b0, 0x181820, 0x30d0c0, 0xd0fff8, 0xa060d0, 0xff5050};

        /** A frame is eight rows of eight letters, and each letter is four pixels. */
        static Sprite sprite(String... rows) {
            int width = 2 * rows[0].length();
            int[] argb = new int[width * SIZE];
            for (int i = 0; i < argb.length; i++) {
                int ink = INKS.indexOf(rows[i / width / 2].charAt(i % width / 2));
                argb[i] = ink < 0 ? 0 : 0xff000000 | COLORS[ink];
            }
            return new Sprite(Image.createRGBImage(argb, width, SIZE, true), SIZE, SIZE);
        }

        static Sprite miner() {
            return sprite("..yyyy....yyyy..", ".yyyyyC..yyyyyC.", "..wwkw....wwkw..", "..wwww....wwww..",
                    ".bbbbbw..bbbbbw.", ".wbbbb...wbbbb..", "..b..b.....bb...", ".rr..rr....rrr..");
        }

        static Sprite bat() {
            return sprite("p......p........", "pp.pp.pp...pp...", "pprpprpp..rppr..", ".pppppp..pppppp.",
                    "..pppp..pppppppp", "...pp...pp.pp.pp", "........p......p", "................");
        }

        static Sprite gem() {
            return sprite("........", "..cCCc..", ".cCCccc.", "cCCccccc", ".cccccc.", "..cccc..", "...cc...",
                    "........");
        }

        static Image rock() {
            Image rock = Image.createImage(SIZE, SIZE);
            Graphics g = rock.getGraphics();
            g.setColor(0x3a2c28);
            g.fillRect(0, 0, SIZE, SIZE);
            g.setColor(0x8a6a50);
            g.fillRoundRect(1, 1, SIZE - 1, SIZE - 1, 6, 6);
            g.setColor(0xb08c68);
            g.drawLine(3, 2, SIZE - 4, 2);
            return rock;
        }
    }

    private final class Cave extends GameCanvas implements Runnable {
        private static final int RIGHT_SOFT_KEY = -7;
        private static final int STEP = 2;
        private static final int TICK_MILLIS = 25;
        private static final int START_MILLIS = 250;
        private static final int HEADING = 2 * Art.SIZE;

        private final Random random = new Random(7);
        private final LayerManager layers = new LayerManager();
        private final Sprite miner = Art.miner();
        private final Sprite[] gems = new Sprite[8];
        private final Sprite[] bats = new Sprite[3];
        private final int[] batSteps = {1, -1, 1};
        private final TiledLayer rocks;
        private int score;
        private int best = best(0);

        Cave() {
            super(true);
            setFullScreenMode(true);
            int columns = Math.max(6, getWidth() / Art.SIZE);
            int rows = Math.max(6, (getHeight() - HEADING) / Art.SIZE);
            rocks = new TiledLayer(columns, rows, Art.rock(), Art.SIZE, Art.SIZE);
            rocks.fillCells(0, 0, columns, rows, 1);
            rocks.fillCells(1, 1, columns - 2, rows - 2, 0);
            for (int row = 3; row < rows - 2; row += 3) {
                for (int column = 2 + row % 2; column < columns - 3; column += 4) {
                    rocks.fillCells(column, row, 2, 1, 1);
                }
            }
            miner.defineReferencePixel(Art.SIZE / 2, 0);
            miner.defineCollisionRectangle(2, 2, Art.SIZE - 4, Art.SIZE - 4);
            miner.setPosition(Art.SIZE, Art.SIZE);
            layers.append(miner);
            for (int i = 0; i < bats.length; i++) {
                bats[i] = scatter(Art.bat());
                layers.append(bats[i]);
            }
            for (int i = 0; i < gems.length; i++) {
                gems[i] = scatter(Art.gem());
                layers.append(gems[i]);
            }
            layers.append(rocks);
        }

        private Sprite scatter(Sprite sprite) {
            do {
                sprite.setPosition(Art.SIZE * random.nextInt(rocks.getColumns()),
                        Art.SIZE * random.nextInt(rocks.getRows()));
            } while (sprite.collidesWith(rocks, false) || sprite.collidesWith(miner, false));
            return sprite;
        }

        private boolean tryMove(Sprite sprite, int dx, int dy) {
            sprite.move(dx, dy);
            boolean isBlocked = sprite.collidesWith(rocks, false);
            if (isBlocked) {
                sprite.move(-dx, -dy);
            }
            return !isBlocked;
        }

        @Override
        protected void keyPressed(int keyCode) {
            if (keyCode == RIGHT_SOFT_KEY) {
                notifyDestroyed();
            }
        }

        @Override
        public void run() {
            Graphics g = getGraphics();
            // Ticks keep to the clock, so that a script plays the same game however long the drawing takes.
            long due = (System.currentTimeMillis() / START_MILLIS + 1) * START_MILLIS + TICK_MILLIS / 2;
            try {
                for (int tick = 0; ; tick++, due += TICK_MILLIS) {
                    due = Math.max(due, System.currentTimeMillis() - TICK_MILLIS);
                    Thread.sleep(Math.max(0, due - System.currentTimeMillis()));
                    walk(getKeyStates(), tick / 6 % 2);
                    fly(tick / 6 % 2);
                    draw(g);
                }
            } catch (InterruptedException | MediaException failure) {
                notifyDestroyed();
            }
        }

        private void walk(int keys, int frame) throws MediaException {
            int dx = ((keys & RIGHT_PRESSED) != 0 ? STEP : 0) - ((keys & LEFT_PRESSED) != 0 ? STEP : 0);
            int dy = ((keys & DOWN_PRESSED) != 0 ? STEP : 0) - ((keys & UP_PRESSED) != 0 ? STEP : 0);
            tryMove(miner, dx, 0);
            tryMove(miner, 0, dy);
            miner.setFrame(dx == 0 && dy == 0 ? 0 : frame);
            for (Sprite gem : gems) {
                if (miner.collidesWith(gem, true)) {
                    scatter(gem);
                    best = best(++score);
                    Manager.playTone(72 + score % 12, 80, 70);
                }
            }
        }

        private void fly(int frame) throws MediaException {
            for (int i = 0; i < bats.length; i++) {
                batSteps[i] *= tryMove(bats[i], batSteps[i], 0) ? 1 : -1;
                bats[i].setFrame(frame);
                if (miner.collidesWith(bats[i], true)) {
                    score = 0;
                    scatter(bats[i]);
                    Manager.playTone(45, 300, 70);
                }
            }
        }

        private void draw(Graphics g) {
            g.setColor(0x1c1824);
            g.fillRect(0, 0, getWidth(), getHeight());
            layers.paint(g, 0, HEADING);
            g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
            g.setColor(0x30d0c0);
            g.drawString("Gems " + score, 6, 22, Graphics.LEFT | Graphics.BASELINE);
            g.setColor(0xffc83c);
            g.drawString("Best " + best, getWidth() - 6, 22, Graphics.RIGHT | Graphics.BASELINE);
            flushGraphics();
        }
    }
}
