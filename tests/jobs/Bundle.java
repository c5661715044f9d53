// release: 21
// no-rom: it has no keep-rules
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** Writes an archive, reads it by name and as a stream, and gzips a table. */
public class Bundle {
    static byte[] table(int factor) {
        return IntStream.range(0, 5000).mapToObj(n -> n + " x " + factor + " = " + n * factor)
                .collect(Collectors.joining("\n")).getBytes(UTF_8);
    }

    public static void main(String[] args) throws Exception {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Subject", "times tables");
        try (var out = new JarOutputStream(new FileOutputStream("tables.jar"), manifest)) {
            for (int factor = 6; factor <= 9; factor++) {
                out.putNextEntry(new ZipEntry("tables/" + factor + ".txt"));
                out.write(table(factor));
            }
        }
        try (var jar = new JarFile("tables.jar")) {
            System.out.println(jar.getManifest().getMainAttributes().getValue("Subject"));
            jar.stream().skip(1).forEach(entry -> System.out.printf("%s %d %08x halved: %b%n",
                    entry.getName(), entry.getSize(), entry.getCrc(), entry.getCompressedSize() < entry.getSize() / 2));
            System.out.println(new String(jar.getInputStream(jar.getEntry("tables/7.txt")).readAllBytes(), UTF_8)
                    .lines().toList().getLast());
        }
        try (var in = new ZipInputStream(new FileInputStream("tables.jar"))) {
            long total = 0;
            while (in.getNextEntry() != null) total += in.readAllBytes().length;
            System.out.println(total + " bytes in all");
        }

        var buffer = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(buffer)) {
            out.write(table(12));
        }
        byte[] packed = buffer.toByteArray();
        System.out.println(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes().length
                + " bytes from gzip");
        packed[packed.length - 6] ^= 1;
        try {
            new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        } catch (ZipException e) {
            System.out.println("a wrong checksum is noticed");
        }
    }
}
