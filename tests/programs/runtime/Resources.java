// no-hotspot: HotSpot resolves `..` and `//` in folders but not in JARs, and opens folders as listings

import java.io.IOException;
import java.io.InputStream;
import res.inner.Anchor;

/** Resource names are relative to the class's package, are tidied, and never leave the class path. */
public class Resources {
    public static void main(String[] args) throws IOException {
        String[] names = {
            "note.txt", "/res/inner/note.txt", "./note.txt", "../top.txt", "../inner/../top.txt", "/res//top.txt",
            "//res/top.txt", "two words.txt", "../empty.txt", "top.txt", "Note.txt", "/note.txt", "", "/", "/res",
            "/../runtime/res/top.txt", "../../../runtime/res/top.txt",
        };
        for (String name : names) {
            System.out.println(name + ": " + read(Anchor.class.getResourceAsStream(name)));
        }
        System.out.println(read(Resources.class.getResourceAsStream("res/top.txt")));
    }

    static String read(InputStream in) throws IOException {
        if (in == null) {
            return "none";
        }
        byte[] buffer = new byte[100];
        int count = in.read(buffer);
        return count + " " + new String(buffer, 0, Math.max(count, 0)).trim() + " " + in.read();
    }
}
