import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** Game loops of the kinds that the specification warns against, and that phones ran. */
public class Unruly extends Probe {
    private final Object other = new Object();

    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        Game game = new Game(getAppProperty("Style"));
        display().setCurrent(game);
        if (game.style.equals("loop-in-start")) {
            game.run();
        } else {
            new Thread(game).start();
        }
    }

    private final class Game extends GameCanvas implements Runnable {
        final String style;
        private final Object lock;
        private int paints;
        private boolean sawKey;

        Game(String style) {
            super(false);
            this.style = style;
            lock = style.equals("lock-canvas") ? this : other;
        }

        @Override
        public void paint(Graphics g) {
            synchronized (lock) {
                paints++;
            }
        }

        @Override
        protected void keyPressed(int code) {
            sawKey = true;
        }

        @Override
        public void run() {
            int states = 0;
            while (!sawKey || states != FIRE_PRESSED) {
                states |= getKeyStates();
                if (style.startsWith("lock")) {
                    synchronized (lock) {
                        repaint();
                        serviceRepaints();
                    }
                } else {
                    repaint();
                }
                if (!style.equals("never-sleep")) {
                    serviceRepaints();
                }
            }
            say(paints > 5 ? "painted," : "painted too little,", "and saw the key");
            notifyDestroyed();
        }
    }
}
