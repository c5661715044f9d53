package java.util.jar;

import java.io.IOException;
import java.security.CodeSigner;
import java.security.cert.Certificate;
import java.util.zip.ZipEntry;

/** An entry of a JAR, with its section of the manifest. */
public class JarEntry extends ZipEntry {
    private Attributes attributes;
    /** Whether its JAR has a signature, and was opened to be verified. */
    boolean isSigned;

    public JarEntry(String name) {
        super(name);
    }

    public JarEntry(ZipEntry other) {
        super(other);
    }

    public JarEntry(JarEntry other) {
        super(other);
        attributes = other.attributes;
        isSigned = other.isSigned;
    }

    JarEntry(String name, Attributes attributes, boolean isSigned) {
        super(name);
        this.attributes = attributes;
        this.isSigned = isSigned;
    }

    public Attributes getAttributes() throws IOException {
        return attributes;
    }

    public Certificate[] getCertificates() {
        checkUnsigned();
        return null;
    }

    public CodeSigner[] getCodeSigners() {
        checkUnsigned();
        return null;
    }

    private void checkUnsigned() {
        if (isSigned) {
            throw new UnsupportedOperationException("The signatures of a JAR cannot be verified: " + getName());
        }
    }

    /** Its name in the archive, which for a versioned entry is not the name that it was found by. */
    public String getRealName() {
        return super.getName();
    }
}
