package java.kvm.files;

import java.io.File;
import java.io.IOException;
import java.kvm.io.FileCall;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Objects;

/** A path of the host, in the syntax of Unix or of Windows. */
final class HostPath extends TextPath {
    static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private HostPath(String text, int rootLength) {
        super(text, rootLength, File.separatorChar);
    }

    static HostPath parse(String text) {
        if (IS_WINDOWS) {
            return parseForWindows(text);
        }
        int rootLength = text.startsWith("/") ? 1 : 0;
        return new HostPath(tidy(text, rootLength, '/'), rootLength);
    }

    /** A root is {@code \}, {@code C:}, {@code C:\} or {@code \\host\share\}. */
    private static HostPath parseForWindows(String given) {
        String text = given.replace('/', '\\');
        text = text.startsWith("\\\\?\\UNC\\") ? "\\" + text.substring(7)
                : text.startsWith("\\\\?\\") ? text.substring(4) : text;
        int rootLength = text.startsWith("\\") ? 1 : 0;
        if (text.startsWith("\\\\")) {
            text = tidy(text, 2, '\\').concat("\\");
            rootLength = text.indexOf('\\', text.indexOf('\\', 2) + 1) + 1;
            if (rootLength == 0) {
                throw new InvalidPathException(given,
                        "UNC path is missing " + (text.length() == 3 ? "hostname" : "sharename"));
            }
        } else if (text.startsWith(":", 1) && (text.charAt(0) | ' ') >= 'a' && (text.charAt(0) | ' ') <= 'z') {
            rootLength = text.startsWith("\\", 2) ? 3 : 2;
        }
        for (int i = rootLength; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || "<>:\"|?*".indexOf(c) >= 0) {
                throw new InvalidPathException(given, "Illegal char <" + c + ">", i);
            }
            if (c == ' ' && (i + 1 == text.length() || text.charAt(i + 1) == '\\')) {
                throw new InvalidPathException(given, "Trailing char < >", i);
            }
        }
        return new HostPath(tidy(text, rootLength, '\\'), rootLength);
    }

    static HostPath of(Path path) {
        if (!(Objects.requireNonNull(path) instanceof HostPath)) {
            throw new ProviderMismatchException();
        }
        return (HostPath) path;
    }

    /** What the system is told. */
    String name() {
        return text.isEmpty() ? "." : text;
    }

    @Override
    TextPath with(String otherText, int otherRootLength) {
        return new HostPath(otherText, otherRootLength);
    }

    @Override
    public FileSystem getFileSystem() {
        return HostFileSystem.get();
    }

    @Override
    public boolean isAbsolute() {
        return rootLength > (IS_WINDOWS ? 2 : 0);
    }

    @Override
    public Path resolve(Path other) {
        HostPath rest = of(other);
        if (rest.rootLength == 0 || rest.isAbsolute() || rootLength < 2) {
            return super.resolve(other);
        }
        String names = rest.text.substring(rest.rootLength);
        if (rest.rootLength == 1) {
            return parse(text.substring(0, rootLength) + '\\' + names);
        }
        return rootLength == 3 && text.regionMatches(true, 0, rest.text, 0, 2) ? child(names) : rest;
    }

    @Override
    public Path toAbsolutePath() {
        if (isAbsolute()) {
            return this;
        }
        Path resolved = HostFileSystem.get().workingDirectory().resolve(this);
        return resolved.isAbsolute() || rootLength != 2 ? resolved
                : parse(text.substring(0, 2) + '\\' + text.substring(2));
    }

    @Override
    public Path toRealPath(LinkOption... options) throws IOException {
        if (Options.followLinks(options)) {
            return parse(new FileCall(name()).resolve());
        }
        Path absolute = toAbsolutePath();
        Path real = absolute.getRoot();
        for (Path next : absolute) {
            // The parent of a link is not known without following it.
            if (next.toString().equals("..") && !Files.isSymbolicLink(real) && !real.endsWith("..")) {
                HostAttributes.read(of(real), false);
                real = real.getParent() == null ? real : real.getParent();
            } else if (!next.toString().equals(".")) {
                real = real.resolve(next);
            }
        }
        HostAttributes.read(of(real), false);
        return real;
    }

    @Override
    public URI toUri() {
        String slashed = toAbsolutePath().toString().replace(File.separatorChar, '/');
        boolean needsSlash = !slashed.endsWith("/") && java.kvm.io.Files.isVisibleDirectory(name());
        String start = slashed.startsWith("//") ? "file:" : slashed.startsWith("/") ? "file://" : "file:///";
        return URI.create(start + escape(slashed) + (needsSlash ? "/" : ""));
    }

    static HostPath of(URI uri) {
        if (IS_WINDOWS && uri.getRawAuthority() != null && "file".equalsIgnoreCase(uri.getScheme())) {
            return parse("//" + uri.getAuthority() + uri.getPath());
        }
        return parse(new File(uri).getPath());
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers)
            throws IOException {
        if (!(Objects.requireNonNull(watcher) instanceof PollingWatcher)) {
            throw new ProviderMismatchException();
        }
        return ((PollingWatcher) watcher).register(this, events, modifiers);
    }
}
