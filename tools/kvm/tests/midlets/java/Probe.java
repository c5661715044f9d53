import java.util.StringJoiner;
import java.util.function.Consumer;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that prints what it observes. */
public abstract class Probe extends MIDlet {
    interface Value {
        Object get() throws Exception;
    }

    interface Action {
        void run() throws Exception;
    }

    abstract void probe() throws Exception;

    /** Whether it ends as soon as probe does. */
    boolean isBrief() {
        return true;
    }

    @Override
    protected void startApp() {
        try {
            probe();
        } catch (Exception unexpected) {
            unexpected.printStackTrace();
        }
        if (isBrief()) {
            notifyDestroyed();
        }
    }

    @Override
    protected void pauseApp() {}

    @Override
    protected void destroyApp(boolean unconditional) {}

    final Display display() {
        return Display.getDisplay(this);
    }

    static void say(Object... parts) {
        StringJoiner line = new StringJoiner(" ");
        for (Object part : parts) {
            line.add(String.valueOf(part));
        }
        System.out.println(line);
    }

    /** The value, or the class of what is thrown. */
    static Object of(Value value) {
        try {
            return value.get();
        } catch (Exception thrown) {
            return thrown.getClass().getSimpleName();
        }
    }

    static Object after(Action action) {
        return of(() -> {
            action.run();
            return "done";
        });
    }

    /** Each pixel in hexadecimal. */
    static String argb(Image image) {
        StringJoiner text = new StringJoiner(" ");
        for (int pixel : pixels(image)) {
            text.add(Integer.toHexString(pixel));
        }
        return text.toString();
    }

    /** A dot for white, and otherwise the last digit of each pixel, with a slash after each row. */
    static String sketch(Image image) {
        StringBuilder text = new StringBuilder();
        int[] pixels = pixels(image);
        for (int i = 0; i < pixels.length; i++) {
            text.append(pixels[i] == -1 ? '.' : Character.forDigit(pixels[i] & 15, 16));
            text.append((i + 1) % image.getWidth() == 0 ? "/" : "");
        }
        return text.toString();
    }

    static String drawn(int width, int height, Consumer<Graphics> drawing) {
        Image image = Image.createImage(width, height);
        return (String) of(() -> {
            drawing.accept(image.getGraphics());
            return sketch(image);
        });
    }

    /** 123 above 456. */
    static Image digits() {
        return Image.createRGBImage(new int[] {1, 2, 3, 4, 5, 6}, 3, 2, false);
    }

    static int[] pixels(Image image) {
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        image.getRGB(pixels, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
        return pixels;
    }
}
