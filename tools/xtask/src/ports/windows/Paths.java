import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

/** Takes Windows paths apart, then uses a file by several spellings. The working folder is on drive Z. */
public class Paths {
    public static void main(String[] args) throws IOException {
        for (String path : new String[] {"C:/a//b/", "C:\\", "C:a", "\\a", "a/b"}) {
            File file = new File(path);
            System.out.println(file + " " + file.getParent() + " <" + file.getName() + "> " + file.isAbsolute());
        }
        System.out.println(new File("c:/A").equals(new File("C:\\a")) + " " + new File("/a").getAbsolutePath());

        File folder = new File("Ωμέγα/😀");
        System.out.println(folder.mkdirs());
        try (Writer out = new FileWriter(new File(folder, "Note.txt"))) {
            out.write("é");
        }
        File file = new File(folder.getAbsolutePath().replace('\\', '/') + "/../😀/NOTE.TXT");
        try (Reader in = new FileReader(file)) {
            System.out.println((char) in.read() + " " + file.length() + " " + folder.list()[0]);
        }
        String canonical = folder.getCanonicalPath();
        System.out.println(canonical.substring(0, 3) + " " + canonical.endsWith("\\Ωμέγα\\😀"));
        System.out.println(folder.delete() + " " + file.delete() + " " + folder.delete());
    }
}
