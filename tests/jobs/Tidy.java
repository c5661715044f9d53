// release: 21
// unix-only: it uses links and permissions
// no-rom: it has no keep-rules
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;

/** Sorts a folder of downloads by kind, drops the duplicates, and cleans up. */
public class Tidy {
    static List<Path> walk(Path root) throws IOException {
        try (var paths = Files.walk(root)) {
            return paths.sorted().toList();
        }
    }

    public static void main(String[] args) throws Exception {
        Path root = Files.createTempDirectory(Path.of("."), "tidy");
        Path inbox = Files.createDirectories(root.resolve("inbox"));
        for (int i = 0; i < 200; i++) {
            Files.writeString(inbox.resolve("item%03d.%s".formatted(i, i % 3 == 0 ? "md" : "txt")),
                    ("line " + i % 8 + "\n").repeat(1 + i % 8));
        }

        var notes = FileSystems.getDefault().getPathMatcher("glob:*.{md,rst}");
        var seen = new HashSet<String>();
        for (Path file : walk(inbox).stream().filter(Files::isRegularFile).toList()) {
            if (seen.add(HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file))))) {
                Path folder = Files.createDirectories(
                        root.resolve(notes.matches(file.getFileName()) ? "notes" : "other"));
                Files.move(file, folder.resolve(file.getFileName()), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.delete(file);
            }
        }
        for (Path path : walk(root)) {
            if (Files.isRegularFile(path)) System.out.println(root.relativize(path) + " " + Files.size(path));
        }

        Path copy = Files.copy(root.resolve("notes/../other/item001.txt").normalize(), root.resolve("copy"));
        Files.write(copy, List.of("appended"), StandardOpenOption.APPEND);
        try (var channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.wrap("LINE".getBytes()), 7);
        }
        Files.setLastModifiedTime(copy, FileTime.from(Instant.parse("2020-05-06T07:08:09Z")));
        System.out.println(Files.readAllLines(copy) + " " + Files.getLastModifiedTime(copy));
        for (Path path : List.of(copy, root.resolve("absent/file"))) {
            try {
                Files.createFile(path);
            } catch (FileAlreadyExistsException | NoSuchFileException e) {
                System.out.println(e.getClass().getSimpleName());
            }
        }
        for (Path path : walk(root).stream().sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
        System.out.println("gone: " + Files.notExists(root));
    }
}
