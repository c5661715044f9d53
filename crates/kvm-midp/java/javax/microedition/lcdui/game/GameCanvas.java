package javax.microedition.lcdui.game;

import java.kvm.midp.Bridge;
import java.kvm.midp.Device;
import java.kvm.midp.Keys;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A canvas with a buffer of its own, for a game that draws and polls keys from its own thread. */
public abstract class GameCanvas extends Canvas {
    public static final int UP_PRESSED = 1 << UP;
    public static final int DOWN_PRESSED = 1 << DOWN;
    public static final int LEFT_PRESSED = 1 << LEFT;
    public static final int RIGHT_PRESSED = 1 << RIGHT;
    public static final int FIRE_PRESSED = 1 << FIRE;
    public static final int GAME_A_PRESSED = 1 << GAME_A;
    public static final int GAME_B_PRESSED = 1 << GAME_B;
    public static final int GAME_C_PRESSED = 1 << GAME_C;
    public static final int GAME_D_PRESSED = 1 << GAME_D;

    private final Image buffer = Image.createImage(Device.width(), Device.height());

    protected GameCanvas(boolean suppressKeyEvents) {
        if (suppressKeyEvents) {
            Bridge.lcdui().suppressGameKeys(this);
        }
    }

    protected Graphics getGraphics() {
        return buffer.getGraphics();
    }

    public int getKeyStates() {
        return isShown() ? Keys.takeStates() : 0;
    }

    @Override
    public void paint(Graphics g) {
        g.drawImage(buffer, 0, 0, Graphics.TOP | Graphics.LEFT);
    }

    public void flushGraphics() {
        Bridge.lcdui().flush(this, buffer, 0, 0, buffer.getWidth(), buffer.getHeight());
    }

    public void flushGraphics(int x, int y, int width, int height) {
        Bridge.lcdui().flush(this, buffer, x, y, width, height);
    }
}
