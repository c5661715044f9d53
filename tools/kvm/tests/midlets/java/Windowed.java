import com.nokia.mid.ui.FullCanvas;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Prints its input. Fire changes its colour and sounds a tone. */
public class Windowed extends Probe {
    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        display().setCurrent(new Canvas() {
            private int color = 0x123456;

            @Override
            protected void paint(Graphics g) {
                g.setColor(color);
                g.fillRect(0, 0, getWidth(), getHeight());
            }

            @Override
            protected void keyPressed(int code) {
                say(code);
                if (getGameAction(code) == FIRE) {
                    color = 0x654321;
                    repaint();
                    AlertType.ALARM.playSound(display());
                } else if (code == FullCanvas.KEY_SOFTKEY2) {
                    notifyDestroyed();
                }
            }

            @Override
            protected void pointerPressed(int x, int y) {
                say("touch", x, y);
            }

            @Override
            protected void pointerReleased(int x, int y) {
                say("lift", x, y);
            }
        });
    }
}
