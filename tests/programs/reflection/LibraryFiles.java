// no-rom: a shaken image keeps no description of the library's classes
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A class of the library can be read as a resource, as compilers and bytecode tools do. */
public class LibraryFiles {
    public static void main(String[] args) throws IOException {
        show(Object.class.getResourceAsStream("Object.class"), "hashCode");
        show(ClassLoader.getSystemResourceAsStream("java/util/Map$Entry.class"), "comparingByKey");
        show(LibraryFiles.class.getClassLoader().getResource("java/util/ArrayList.class").openStream(), "java/util/AbstractList");
        System.out.println(Object.class.getResource("Absent.class") + " " + ClassLoader.getSystemResourceAsStream("java/kvm/Members.class"));
    }

    static void show(InputStream file, String text) throws IOException {
        DataInputStream in = new DataInputStream(file);
        System.out.println(Integer.toHexString(in.readInt()) + " " + new String(in.readAllBytes(), "ISO-8859-1").contains(text));
    }
}
