import com.nokia.mid.ui.DirectUtils;
import java.io.ByteArrayInputStream;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;
import javax.microedition.rms.RecordStore;

/** Passes nulls and negative and overflowing ranges to what calls the profile's natives, and lists the outcomes. */
public class Misuse extends Probe {
    private static final int TRIALS = 1000;

    private final Random random = new Random(1);

    private int any() {
        int[] numbers = {0, 0, 1, 2, 3, -1, 40, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE};
        return numbers[random.nextInt(numbers.length)];
    }

    private <T> T orNull(T value) {
        return random.nextInt(8) == 0 ? null : value;
    }

    private int[] numbers() {
        return orNull(new int[] {any(), any(), any(), any()});
    }

    private byte[] bytes() {
        return orNull(new byte[random.nextInt(5)]);
    }

    private Graphics graphics() {
        Graphics graphics = Image.createImage(8, 8).getGraphics();
        graphics.translate(any(), any());
        return graphics;
    }

    private static void tryOften(String name, Action action) {
        Set<Object> outcomes = new TreeSet<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            outcomes.add(after(action));
        }
        say(name, outcomes);
    }

    @Override
    void probe() throws Exception {
        tryOften("fillRect", () -> graphics().fillRect(any(), any(), any(), any()));
        tryOften("drawLine", () -> graphics().drawLine(any(), any(), any(), any()));
        tryOften("drawArc", () -> graphics().drawArc(any(), any(), any(), any(), any(), any()));
        tryOften("fillRoundRect", () -> graphics().fillRoundRect(any(), any(), any(), any(), any(), any()));
        tryOften("fillPolygon",
                () -> DirectUtils.getDirectGraphics(graphics()).fillPolygon(numbers(), any(), numbers(), 0, any(), -1));
        Graphics plain = Image.createImage(8, 8).getGraphics();
        for (int count : new int[] {8192, 8193}) {
            int[] places = new int[count];
            say(count + " corners", after(() -> DirectUtils.getDirectGraphics(plain).fillPolygon(places, 0, places, 0, count, -1)));
        }
        tryOften("drawSubstring", () -> graphics().drawSubstring(orNull("te\ud800t"), any(), any(), any(), any(), 0));
        tryOften("drawRGB", () -> graphics().drawRGB(numbers(), any(), any(), any(), any(), any(), any(), true));
        tryOften("drawRegion",
                () -> graphics().drawRegion(orNull(digits()), any(), 0, any(), 1, any(), any(), any(), 0));
        tryOften("charsWidth", () -> Font.getDefaultFont().charsWidth(orNull(new char[4]), any(), any()));
        tryOften("createImage", () -> Image.createImage(bytes(), any(), any()));
        tryOften("playTone", () -> Manager.playTone(any(), any(), any()));
        tryOften("createPlayer",
                () -> Manager.createPlayer(orNull(new ByteArrayInputStream(new byte[3])), "audio/midi").realize());

        RecordStore store = RecordStore.openRecordStore("misused", true);
        store.addRecord(new byte[2], 0, 2);
        tryOften("getRecord", () -> store.getRecord(any(), bytes(), any()));
        tryOften("setRecord", () -> store.setRecord(any(), bytes(), any(), any()));
        tryOften("openRecordStore", () -> RecordStore.openRecordStore(orNull("absent"), false, any(), true));
    }
}
