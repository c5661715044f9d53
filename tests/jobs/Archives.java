// library: libcommons-compress-java commons-compress.jar
// library: libxz-java xz.jar
// no-rom: it has no keep-rules
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Packs a tar archive with three compressors, and unpacks each by detecting its format. */
public class Archives {
    static byte[] readings(int seed) {
        var random = new Random(seed);
        var text = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            text.append("gauge ").append(i % 9).append(" read ").append(random.nextInt(400)).append('\n');
        }
        return text.toString().getBytes();
    }

    public static void main(String[] args) throws Exception {
        var factory = new CompressorStreamFactory();
        for (String format : new String[] {"bzip2", "xz", "gz"}) {
            var file = new File("readings.tar." + format);
            try (var tar = new TarArchiveOutputStream(
                    factory.createCompressorOutputStream(format, new FileOutputStream(file)))) {
                for (int week = 1; week <= 3; week++) {
                    byte[] bytes = readings(week);
                    var entry = new TarArchiveEntry("rain/week" + week + ".txt");
                    entry.setSize(bytes.length);
                    entry.setModTime(week * 604_800_000L);
                    tar.putArchiveEntry(entry);
                    tar.write(bytes);
                    tar.closeArchiveEntry();
                }
            }
            System.out.println(file + " is under 20 kB: " + (file.length() < 20_000));
            try (var tar = new TarArchiveInputStream(
                    factory.createCompressorInputStream(new BufferedInputStream(new FileInputStream(file))))) {
                for (TarArchiveEntry entry; (entry = tar.getNextTarEntry()) != null; ) {
                    System.out.printf("  %s %d %d %08x%n", entry.getName(),
                            entry.getSize(), entry.getModTime().getTime(), Arrays.hashCode(tar.readAllBytes()));
                }
            }
        }
    }
}
