import com.nokia.mid.ui.DeviceControl;
import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.FullCanvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Nokia's UI classes. */
public class Nokia extends Probe {
    private static DirectGraphics direct(Graphics g) {
        return DirectUtils.getDirectGraphics(g);
    }

    @Override
    void probe() {
        int[] manipulations = {
            DirectGraphics.ROTATE_90, DirectGraphics.ROTATE_270, DirectGraphics.FLIP_HORIZONTAL,
            DirectGraphics.ROTATE_90 | DirectGraphics.FLIP_VERTICAL, 45,
        };
        for (int manipulation : manipulations) {
            say(manipulation, drawn(3, 3, g -> direct(g).drawImage(digits(), 0, 0, 0, manipulation)));
        }
        int[] xs = {0, 3, 3, 0};
        int[] ys = {0, 0, 2, 2};
        say("polygons", drawn(4, 3, g -> direct(g).drawPolygon(xs, 0, ys, 0, 4, 0xff000001)),
                drawn(4, 3, g -> direct(g).fillPolygon(xs, 0, ys, 0, 4, 0xff000002)));
        Image layer = DirectUtils.createImage(3, 1, 0);
        Graphics g = layer.getGraphics();
        direct(g).setARGBColor(0x80ff0000);
        g.fillRect(0, 0, 1, 1);
        direct(g).drawPixels(new short[] {(short) 0xf123, 0x0fff}, true, 0, 2, 1, 0, 2, 1, 0,
                DirectGraphics.TYPE_USHORT_4444_ARGB);
        short[] packed = new short[2];
        direct(g).getPixels(packed, 0, 2, 0, 0, 2, 1, DirectGraphics.TYPE_USHORT_565_RGB);
        say("layer", argb(layer), direct(g).getAlphaComponent(), Integer.toHexString(packed[0] & 0xffff));
        byte[] bits = {(byte) 0b1010_0110};
        say("bits", drawn(4, 2, it ->
                direct(it).drawPixels(bits, null, 0, 4, 0, 0, 4, 2, 0, DirectGraphics.TYPE_BYTE_1_GRAY)),
                drawn(4, 2, it -> direct(it).drawPixels(bits, new byte[] {0x0f}, 0, 4, 0, 0, 4, 2, 0,
                DirectGraphics.TYPE_BYTE_1_GRAY)),
                drawn(1, 4, it -> direct(it).drawPixels(bits, null, 0, 1, 0, 0, 1, 4, 0,
                DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL)));
        FullCanvas canvas = new FullCanvas() {
            @Override
            protected void paint(Graphics unused) {}
        };
        canvas.setTitle("Hidden");
        say("canvas", canvas.getHeight(), after(() -> canvas.addCommand(new Command("", Command.OK, 0))));
        say("device", after(() -> DeviceControl.setLights(0, 100)), after(() -> DeviceControl.startVibra(101, 1)));
    }
}
