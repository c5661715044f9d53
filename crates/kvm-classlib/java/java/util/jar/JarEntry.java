package java.util.jar;

import java.io.IOException;
import java.util.zip.ZipEntry;

/** An entry of a JAR, with its section of the manifest. */
public class JarEntry extends ZipEntry {
    private Attributes attributes;

    public JarEntry(String name) {
        super(name);
    }

    public JarEntry(ZipEntry other) {
        super(other);
    }

    public JarEntry(JarEntry other) {
        super(other);
        attributes = other.attributes;
    }

    JarEntry(String name, Attributes attributes) {
        super(name);
        this.attributes = attributes;
    }

    public Attributes getAttributes() throws IOException {
        return attributes;
    }

    /** Its name in the archive, which for a versioned entry is not the name that it was found by. */
    public String getRealName() {
        return super.getName();
    }
}
