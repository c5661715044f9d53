// no-hotspot: kvm cannot verify signatures
import static probe.Probe.show;
import static samples.Samples.archive;
import static samples.Samples.save;
import static samples.Samples.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.jar.JarFile;
import java.util.jar.JarInputStream;

/** A signed JAR can be read, but asking who signed it is an error, so that nobody takes it for verified or unsigned. */
public class SignedJars {
    public static void main(String[] args) throws IOException {
        byte[] bytes = archive(JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\n", "META-INF/KEY.SF", "", "a", "text");
        for (boolean verifies : new boolean[] {true, false}) {
            try (JarFile jar = new JarFile(save("signed.jar", bytes), verifies);
                    JarInputStream in = new JarInputStream(new ByteArrayInputStream(bytes), verifies)) {
                show("text", () -> text(jar.getInputStream(jar.getEntry("a"))));
                show("file", jar.getJarEntry("a")::getCertificates);
                in.getNextEntry();
                show("stream", in.getNextJarEntry()::getCodeSigners);
            }
        }
    }
}
