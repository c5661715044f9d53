// unix-only: it uses links and POSIX permissions
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes, reads, copies, moves, walks and deletes files, and does each wrongly too. */
public class FileTrees {
    static Path p(String text) {
        return Path.of(text);
    }

    static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    static List<Path> sorted(Stream<Path> paths) {
        try (paths) {
            return paths.sorted().toList();
        }
    }

    static void contents() {
        show("directories", () -> Files.createDirectories(p("t/a/b")) + " " + Files.createDirectories(p("t/a")));
        show("write", () -> Files.size(Files.writeString(Files.write(p("t/f"), List.of("one", "twö")), "3", APPEND)));
        show("read", () -> Files.readAllLines(p("t/f")) + " " + Files.lines(p("t/f")).count() + Files.readString(p("t/f")));
        show("as ASCII", () -> Files.readString(p("t/f"), StandardCharsets.US_ASCII));
        show("lines as ASCII", () -> Files.readAllLines(p("t/f"), StandardCharsets.US_ASCII));
        show("no code", () -> Files.writeString(p("t/no"), "€", StandardCharsets.ISO_8859_1));
        show("half a pair", () -> Files.writeString(p("t/no"), "\uD800"));
        show("missing", () -> Files.readAllBytes(p("t/no")));
        show("under a file", () -> Files.readAllBytes(p("t/f/x")));
        show("size under a file", () -> Files.size(p("t/f/x")));
        show("exists under a file", () -> Files.exists(p("t/f/x")) + " " + Files.notExists(p("t/no")));
        show("read a directory", () -> Files.readAllBytes(p("t")));
        show("write a directory", () -> Files.writeString(p("t"), ""));
        show("new twice", () -> Files.newOutputStream(p("t/f"), CREATE_NEW));
        show("append to none", () -> Files.newOutputStream(p("t/no"), APPEND));
        show("read and append", () -> Files.newByteChannel(p("t/f"), READ, APPEND));
        show("directory over a file", () -> Files.createDirectories(p("t/f")));
        show("directory with no parent", () -> Files.createDirectory(p("t/no/x")));
        show("list a file", () -> Files.list(p("t/f")));
        show("list none", () -> Files.list(p("t/no")));
        show("delete a full one", () -> Files.deleteIfExists(p("t")));
        show("from a stream", () -> Files.copy(new ByteArrayInputStream("one\ntwo".getBytes()), p("t/a/g.txt")));
        show("mismatch", () -> Files.mismatch(p("t/f"), p("t/a/g.txt")) + " " + Files.probeContentType(p("t/a/g.txt")));
    }

    static void attributes() {
        FileTime time = FileTime.from(Instant.parse("2001-02-03T04:05:06.123456Z"));
        show("time", () -> Files.getLastModifiedTime(Files.setLastModifiedTime(p("t/f"), time)));
        show("mode", () -> mode(Files.setPosixFilePermissions(p("t/f"), PosixFilePermissions.fromString("rwx--x---"))));
        show("named", () -> new TreeMap<>(Files.readAttributes(p("t/f"), "unix:size,nlink,mode,isOther,lastModifiedTime")));
        show("names", () -> new TreeSet<>(Files.readAttributes(p("t/f"), "posix:*").keySet()));
        show("no such name", () -> Files.getAttribute(p("t/f"), "colour"));
        show("no such view", () -> Files.getAttribute(p("t/f"), "paint:colour"));
        show("not to be set", () -> Files.setAttribute(p("t/f"), "size", 1L));
        show("owner", () -> Files.getOwner(p("t/f")).equals(p("t").getFileSystem().getUserPrincipalLookupService()
                .lookupPrincipalByName(Files.getOwner(p("t")).getName())));
        show("temporary", () -> mode(Files.createTempFile(p(""), "x", null)) + mode(Files.createTempDirectory(p("."), null)));
        show("bad prefix", () -> Files.createTempFile(p("t"), "../x", null));
        show("store", () -> Files.getFileStore(p("t")).getTotalSpace() == new File("t").getTotalSpace());
        File file = new File("t/a/g.txt");
        show("File", () -> file.setReadable(false, false) + " " + file.setExecutable(true) + " " + file.setReadable(true) + " "
                + file.setReadOnly() + " " + mode(file.toPath()) + file.canExecute() + file.setLastModified(1500) + file.lastModified());
    }

    static void linksAndMoves() {
        show("link", () -> Files.readSymbolicLink(Files.createSymbolicLink(p("t/a/up"), p(".."))));
        show("dangling", () -> Files.exists(Files.createSymbolicLink(p("t/d"), p("no"))) + " " + Files.exists(p("t/d"), NOFOLLOW_LINKS));
        show("new through a link", () -> Files.createFile(p("t/d")));
        show("not a link", () -> Files.readSymbolicLink(p("t/f")));
        show("hard", () -> Files.isSameFile(Files.createLink(p("t/h"), p("t/f")), p("t/a/up/f")));
        show("real", () -> p("").toRealPath().relativize(p("t/a/up/./a/b/..").toRealPath()));
        show("real as it is", () -> p("").toRealPath().relativize(p("t/a/up/./a/b/..").toRealPath(NOFOLLOW_LINKS)));
        show("copy", () -> mode(Files.copy(p("t/f"), p("t/c"), COPY_ATTRIBUTES)) + Files.getLastModifiedTime(p("t/c")));
        show("copy over", () -> Files.copy(p("t/f"), p("t/c")));
        show("copy to itself", () -> Files.size(Files.copy(p("t/f"), p("t/h"), REPLACE_EXISTING)));
        show("copy over a full one", () -> Files.copy(p("t/f"), p("t/a"), REPLACE_EXISTING));
        show("copy a link", () -> Files.isSymbolicLink(Files.copy(p("t/d"), p("t/e"), NOFOLLOW_LINKS)));
        show("copy atomically", () -> Files.copy(p("t/f"), p("t/x"), ATOMIC_MOVE));
        show("move over", () -> Files.move(p("t/c"), p("t/e")));
        show("move", () -> Files.isRegularFile(Files.move(p("t/c"), p("t/e"), REPLACE_EXISTING)) + " " + Files.exists(p("t/c")));
        show("move atomically", () -> Files.move(p("t/e"), p("t/a/b/e"), ATOMIC_MOVE));
        show("move none", () -> Files.move(p("t/no"), p("t/x"), ATOMIC_MOVE));
        show("move into none", () -> Files.move(p("t/f"), p("t/no/x")));
    }

    static void walks() {
        show("walk", () -> sorted(Files.walk(p("t"))) + " " + sorted(Files.walk(p("t"), 1)));
        show("loop", () -> sorted(Files.walk(p("t"), FileVisitOption.FOLLOW_LINKS)));
        show("find", () -> sorted(Files.find(p("t"), 9, (path, file) -> file.isSymbolicLink())));
        show("glob", () -> {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(p("t/a"), "*.{txt,md}")) {
                return entries.iterator().next() + " " + probe.Probe.outcome(entries::iterator, true);
            }
        });
        Set<String> log = new TreeSet<>();
        show("visit", () -> Files.walkFileTree(p("t"), new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return directory.endsWith("b") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Files.delete(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path directory, IOException failure) {
                log.add("left " + directory);
                return FileVisitResult.CONTINUE;
            }
        }) + " " + log + sorted(Files.walk(p("t"))));
        show("watch", () -> {
            try (WatchService watcher = p("t").getFileSystem().newWatchService()) {
                p("t").register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
                Files.createFile(p("t/new"));
                WatchEvent<?> event = watcher.take().pollEvents().get(0);
                return event.kind() + " " + event.context();
            }
        });
    }

    public static void main(String[] args) {
        contents();
        attributes();
        linksAndMoves();
        walks();
        new File("t/new").deleteOnExit();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> show("hooks come first", () -> Files.exists(p("t/new")))));
    }
}
