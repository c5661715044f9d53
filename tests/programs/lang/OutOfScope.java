// no-hotspot: HotSpot has all of these
import static probe.Probe.show;

import java.io.FileOutputStream;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** What the library leaves out is an error that names it, and harms only the code that uses a member of it. */
public class OutOfScope {
    public static void main(String[] args) {
        show("channels", () -> FileChannel.open(null));
        show("channel of a stream", () -> ((FileOutputStream) null).getChannel());
        show("files", () -> Path.of("file"));
        show("a field", () -> java.awt.Color.RED);

        show("literal", () -> Socket.class + " " + Socket.class.getSimpleName() + " " + (Socket.class == Socket.class));
        show("array literal", () -> Socket[][].class.getComponentType() == new Socket[0].getClass());
        show("instanceof", () -> (Object) "text" instanceof Socket || (Object) args instanceof Socket[]);
        show("arrays", () -> new Object[] {new Path[1], new Path[1][2]});
        show("store", () -> ((Object[]) new Path[1])[0] = "text");
        show("probe", () -> Class.forName("java.net.Socket"));
        show("probe of an array", () -> Class.forName("[Ljava.net.Socket;"));
    }
}
