import java.util.Arrays;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** What a MIDlet finds when it starts. */
public class Facts extends Probe {
    @Override
    void probe() {
        Canvas canvas = new Canvas() {
            @Override
            protected void paint(Graphics g) {}
        };
        say(getAppProperty("Where"), canvas.getWidth() + "x" + canvas.getHeight(),
                System.getProperty("microedition.profiles"), System.getProperty("microedition.platform"),
                Arrays.toString("\u00e9".getBytes()), System.currentTimeMillis() / 1000);
    }
}
