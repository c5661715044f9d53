import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Archives as file systems, the times of their entries, and codecs on direct buffers. */
public class ArchiveSystems {
    static Path archive(String file, String... names) throws Exception {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(file)))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(name.endsWith("MF") ? "Multi-Release: true\n".getBytes() : name.getBytes());
            }
        }
        return Path.of(file);
    }

    static String times(ZipEntry entry) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.putNextEntry(entry);
        }
        ZipEntry read = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray())).getNextEntry();
        return entry.getLastModifiedTime() + " " + read.getLastModifiedTime() + " " + read.getLastAccessTime() + " "
                + read.getCreationTime() + " " + read.getTimeLocal();
    }

    public static void main(String[] args) throws Exception {
        Path file = archive("a.zip", "top", "x/y/deep.txt", "x/other");
        URI uri = URI.create("jar:" + file.toUri());
        FileSystem zip = FileSystems.newFileSystem(uri, Map.of());
        show("walk", () -> Files.walk(zip.getPath("/")).toList());
        show("read", () -> Files.readString(zip.getPath("x/./y/../other")) + " " + Files.size(zip.getPath("top")));
        show("missing", () -> Files.readString(zip.getPath("x/no")));
        show("by URI", () -> Path.of(zip.getPath("x/other").toUri()) + " " + (FileSystems.getFileSystem(uri) == zip));
        show("twice", () -> FileSystems.newFileSystem(uri, Map.of()));
        show("mixed", () -> file.resolve(zip.getPath("top")));
        show("out", () -> Files.readString(Files.copy(zip.getPath("top"), Path.of("top"))));
        show("in", () -> Files.move(Path.of("top"), Files.createDirectories(zip.getPath("n/m")).resolve("moved")));
        show("append", () -> Files.readString(Files.writeString(zip.getPath("top"), "+", StandardOpenOption.APPEND)));
        show("no parent", () -> Files.writeString(zip.getPath("/no/x"), ""));
        show("full", () -> Files.deleteIfExists(zip.getPath("/x")));
        Files.delete(zip.getPath("x/other"));
        zip.close();
        show("closed", () -> Files.size(zip.getPath("top")));
        try (ZipFile written = new ZipFile("a.zip")) {
            show("written", () -> written.stream().map(entry -> entry + " " + entry.getSize()).sorted().toList());
        }
        try (FileSystem made = FileSystems.newFileSystem(Path.of("new.zip"), Map.of("create", "true"))) {
            Files.copy(file, made.getPath("inner.zip"));
            try (FileSystem inner = FileSystems.newFileSystem(made.getPath("inner.zip"))) {
                show("nested", () -> Files.readString(inner.getPath("n/m/moved")));
            }
        }
        Path versions = archive("v.jar", "META-INF/MANIFEST.MF", "f", "META-INF/versions/9/f", "META-INF/versions/12/f");
        try (FileSystem jar = FileSystems.newFileSystem(versions, Map.of("releaseVersion", "11"))) {
            show("release", () -> Files.readString(jar.getPath("f")));
        }
        show("climbing", () -> FileSystems.newFileSystem(archive("up.zip", "../x")));
        show("no archive", () -> FileSystems.newFileSystem(Files.writeString(Path.of("plain"), "text")));
        show("no file", () -> new ZipFile("none.zip"));

        for (String text : List.of("1969-07-20T20:17:40.5Z", "2020-02-29T12:00:01.25Z", "2150-01-01T00:00:00.000001Z")) {
            FileTime time = FileTime.from(Instant.parse(text));
            show("exact", () -> times(new ZipEntry("e").setLastModifiedTime(time).setCreationTime(time)));
            ZipEntry local = new ZipEntry("e");
            local.setTimeLocal(LocalDateTime.parse(text.replace("Z", "")));
            show("local", () -> times(local));
        }

        ByteBuffer packed = ByteBuffer.allocateDirect(99).position(3).slice();
        ByteBuffer unpacked = ByteBuffer.allocateDirect(99);
        Deflater deflater = new Deflater();
        deflater.setInput("direct".getBytes());
        deflater.finish();
        deflater.deflate(packed);
        Inflater inflater = new Inflater();
        inflater.setInput(packed.flip());
        show("direct", () -> inflater.inflate(unpacked) + " " + (char) unpacked.get(5) + " " + packed.remaining());
    }
}
