// no-stress: it makes hundreds of thousands of strings
// unix-only: its paths have the syntax of Unix
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.TimeUnit;
import probe.Probe;
import probe.Trials;

/** The syntax of seeded paths and globs, and the arithmetic of file times. */
public class RandomPaths {
    static Path path() {
        return Path.of(joined(7, "/", "/", "/", "a", "b", "ab", ".", "..", "/../", "/./"));
    }

    public static void main(String[] args) {
        Trials.run("parts", 500, true, () -> {
            Path p = path();
            return p + " " + p.getRoot() + " " + p.getParent() + " " + p.getFileName() + " " + p.getNameCount() + " "
                    + p.normalize() + " " + p.isAbsolute() + " " + Probe.outcome(() -> p.subpath(below(3), below(4)), true);
        });
        Trials.run("pairs", 1500, true, () -> {
            Path p = path();
            Path q = path();
            return p + " " + q + " " + p.resolve(q) + " " + p.resolveSibling(q) + " " + p.startsWith(q) + " " + p.endsWith(q) + " "
                    + Integer.signum(p.compareTo(q)) + " " + p.equals(q) + " " + Probe.outcome(() -> p.relativize(q), true);
        });
        Trials.run("joining", 200, true, () -> Path.of(joined(2, "/", "a"), joined(2, "/", "b"), joined(2, "/", "c", "\0")));
        Trials.run("URIs", 200, true, () -> {
            Path p = Path.of("/kvm-missing/" + joined(5, "a", " ", "%", "#", "?", "/", "[", ";", "+", "~", "^", ":", "@"));
            return p.toUri() + " " + Path.of(p.toUri()).equals(p);
        });
        Trials.run("globs", 1500, false, () -> {
            String glob = joined(4, "a", "b", "*", "**", "?", "/", ".", "[ab]", "[!a]", "[a-c]", "[-a]", "{a,b*}", "{,.}", "\\*",
                    oneOf("[", "{", "}", ",", "\\", "[b-a]", "[/]", "[^a]", "+", "(", "[]", "[a-]"));
            Path p = Path.of(joined(3, "a", "b", "/", ".", "-", "*", "^"));
            return glob + " " + p + " " + FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(p);
        });
        Trials.run("times", 300, true, () -> {
            TimeUnit unit = oneOf(TimeUnit.values());
            FileTime time = FileTime.from(Trials.anyLong() >> (unit.compareTo(TimeUnit.MILLISECONDS) > 0 ? 26 : 0), unit);
            return time + " " + time.toMillis() + " " + time.to(oneOf(TimeUnit.values())) + " " + time.toInstant() + " "
                    + time.compareTo(FileTime.fromMillis(0)) + " " + time.equals(FileTime.from(time.toInstant()));
        });
        for (String uri : new String[] {"a/b", "file:a", "file://host/a", "file:/a?b", "nope:/a", "file:/a%20b/", "jar:file:/a"}) {
            Probe.show(uri, () -> Path.of(URI.create(uri)));
        }
        Probe.show("syntax", () -> FileSystems.getDefault().getPathMatcher("grep:a"));
        Probe.show("modes", () -> PosixFilePermissions.toString(PosixFilePermissions.fromString("rw-r---wx")));
        Probe.show("bad mode", () -> PosixFilePermissions.fromString("rw-r---xw"));
    }
}
