// no-hotspot: only kvm has grants
// flags: --sandbox
import static probe.Probe.show;

import java.io.File;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Without the grants there are no files and no processes, but there are paths. */
public class NoFiles {
    public static void main(String[] args) {
        Path x = Path.of("x");
        show("path", () -> x.toAbsolutePath().getNameCount());
        show("exists", () -> Files.exists(x));
        show("open", () -> FileChannel.open(x));
        show("list", () -> Files.list(x));
        show("link", () -> Files.createSymbolicLink(x, x));
        show("change", () -> x.toFile().setLastModified(0));
        show("space", () -> x.toFile().getFreeSpace());
        show("archive", () -> FileSystems.newFileSystem(x));
        show("users", () -> x.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        show("on exit", () -> {
            new File("x").deleteOnExit();
            return null;
        });
        show("start", () -> new ProcessBuilder("x").start());
        show("all", ProcessHandle::allProcesses);
        show("own", () -> ProcessHandle.current().pid() > 0);
        show("by number", () -> ProcessHandle.of(-1));
    }
}
