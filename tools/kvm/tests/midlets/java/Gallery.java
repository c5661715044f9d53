import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Ticker;

/** Each shape and each font, to be looked at. */
public class Gallery extends Probe {
    @Override
    boolean isBrief() {
        return false;
    }

    @Override
    void probe() {
        Canvas canvas = new Canvas() {
            @Override
            protected void paint(Graphics g) {
                paintShapes(g);
                g.translate(4, 90);
                paintFonts(g);
            }
        };
        canvas.setTicker(new Ticker("A ticker runs by"));
        canvas.addCommand(new Command("Back", Command.BACK, 1));
        display().setCurrent(canvas);
    }

    private static void paintShapes(Graphics g) {
        for (int row = 0; row < 2; row++) {
            int y = 4 + 42 * row;
            g.setStrokeStyle(row == 0 ? Graphics.SOLID : Graphics.DOTTED);
            g.setColor(0x90c0ff);
            g.fillArc(4, y, 36, 36, 45, row == 0 ? 270 : -100);
            g.fillRoundRect(46, y, 44, 36, 20, 14);
            g.fillArc(96, y, 50, 36, 0, 360);
            g.fillTriangle(152, y + 36, 170, y, 190, y + 28);
            g.setColor(0);
            g.drawArc(4, y, 36, 36, 45, row == 0 ? 270 : -100);
            g.drawRoundRect(46, y, 44, 36, 20, 14);
            g.drawArc(96, y, 50, 36, 0, 360);
            for (int x = 196; x <= 236; x += 10) {
                g.drawLine(196, y, x, y + 36);
            }
        }
        DirectUtils.getDirectGraphics(g).fillTriangle(60, 20, 180, 30, 120, 70, 0x80ff4000);
    }

    private static void paintFonts(Graphics g) {
        int[] styles = {Font.STYLE_PLAIN, Font.STYLE_BOLD, Font.STYLE_ITALIC | Font.STYLE_UNDERLINED, Font.STYLE_PLAIN};
        for (int size : new int[] {Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE}) {
            for (int i = 0; i < styles.length; i++) {
                g.setFont(Font.getFont(i == 3 ? Font.FACE_MONOSPACE : Font.FACE_PROPORTIONAL, styles[i], size));
                g.drawString("Quick Wjg 019 \u00c5\u00e9\u0142 \u0416\u0443\u043a \u03a9\u20ac \u4e2d", 0, 0, 0);
                g.translate(0, g.getFont().getHeight());
            }
        }
    }
}
