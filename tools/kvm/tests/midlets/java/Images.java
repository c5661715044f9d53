import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.microedition.lcdui.Image;

/** The files in images/. Each has a red pixel, and then a blue one that is transparent where the format says so. */
public class Images extends Probe {
    @Override
    void probe() throws IOException {
        for (String name : new String[] {"palette.png", "alpha.png", "key.png", "gray-key.png", "deep.png",
                "clear.gif"}) {
            say(name, argb(Image.createImage("/" + name)));
        }
        Image photo = Image.createImage("photo.jpg");
        int first = pixels(photo)[0];
        say("photo.jpg", photo.getWidth(), photo.getHeight(), Integer.toHexString(first & 0xfff0f0f0));
        byte[] file = getClass().getResourceAsStream("/palette.png").readAllBytes();
        file[new String(file).indexOf("PLTE") + 5] = 0x7f;
        say("patched palette", argb(Image.createImage(file, 0, file.length)));
        say("no last chunk", argb(Image.createImage(file, 0, file.length - 12)));
        // One byte more in the palette, which is then no whole number of colours.
        int name = new String(file, "ISO-8859-1").indexOf("PLTE");
        int end = name + 4 + file[name - 1]++;
        byte[] odd = Arrays.copyOf(file, file.length + 1);
        System.arraycopy(file, end, odd, end + 1, file.length - end);
        say("odd palette", argb(Image.createImage(odd, 0, odd.length)));
        say("missing", of(() -> Image.createImage("/absent.png")), "not an image",
                of(() -> Image.createImage("/Images.class")),
                "huge", of(() -> Image.createImage("/huge.png")));
        say("cut short", of(() -> Image.createImage(file, 0, 40)),
                of(() -> Image.createImage(new ByteArrayInputStream(file, 0, 40))));
    }
}
