package java.io;

import java.kvm.files.ExitDeletions;
import java.kvm.io.FileCall;
import java.kvm.io.Files;
import java.kvm.security.Entropy;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The path of a file or a directory, which need not exist. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = Paths.SEPARATOR;
    public static final String separator = String.valueOf(separatorChar);
    public static final String pathSeparator = System.getProperty("path.separator", ":");
    public static final char pathSeparatorChar = pathSeparator.charAt(0);

    private final String path;

    public File(String path) {
        this.path = Paths.normalize(path);
    }

    public File(String parent, String child) {
        path = Paths.join(parent, child);
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI uri) {
        String complaint = !uri.isAbsolute() ? "is not absolute"
                : uri.isOpaque() ? "is not hierarchical"
                : !uri.getScheme().equalsIgnoreCase("file") ? "scheme is not \"file\""
                : uri.getRawAuthority() != null ? "has an authority component"
                : uri.getRawFragment() != null ? "has a fragment component"
                : uri.getRawQuery() != null ? "has a query component"
                : uri.getRawPath().isEmpty() ? "path component is empty" : null;
        if (complaint != null) {
            throw new IllegalArgumentException("URI " + complaint);
        }
        path = Paths.normalize(uri.getPath());
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File directory) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        File parent = directory != null ? directory : new File(System.getProperty("java.io.tmpdir", "."));
        while (true) {
            String name = new File(prefix).getName() + (Entropy.nextLong() >>> 1) + (suffix == null ? ".tmp" : suffix);
            File file = new File(parent, name);
            if (!file.getName().equals(name)) {
                throw new IOException("Unable to create temporary file, " + name);
            }
            if (file.createNewFile()) {
                return file;
            }
        }
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(Math.max(path.lastIndexOf(separatorChar) + 1, Paths.rootLength(path)));
    }

    public String getParent() {
        int end = Math.max(path.lastIndexOf(separatorChar), Paths.rootLength(path));
        return end == 0 || end == path.length() ? null : path.substring(0, end);
    }

    public File getParentFile() {
        String parent = getParent();
        return parent == null ? null : new File(parent);
    }

    public boolean isAbsolute() {
        return Paths.isAbsolute(path);
    }

    public String getAbsolutePath() {
        return Paths.absolute(path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public String getCanonicalPath() throws IOException {
        if (path.indexOf('\0') >= 0) {
            throw new IOException("Invalid file path");
        }
        return getAbsoluteFile().resolve().path;
    }

    /** Follows links in the part that exists, and takes the dots of the rest as text. */
    private File resolve() {
        String resolved = Files.resolve(path);
        if (resolved != null || getParent() == null) {
            return resolved != null ? new File(resolved) : this;
        }
        File parent = getParentFile().resolve();
        String name = getName();
        if (name.equals("..")) {
            return parent.getParent() == null ? parent : parent.getParentFile();
        }
        return name.equals(".") ? parent : new File(parent, name);
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    public URI toURI() {
        String slashed = slashedPath();
        try {
            // The path of a share needs an empty authority before it.
            return new URI("file", null, slashed.startsWith("//") ? "//" + slashed : slashed, null);
        } catch (URISyntaxException impossible) {
            throw new Error(impossible);
        }
    }

    /** Escapes nothing, which is why it is deprecated. */
    @Deprecated
    public URL toURL() throws MalformedURLException {
        if (path.indexOf('\0') >= 0) {
            throw new MalformedURLException("Invalid file path");
        }
        return new URL("file", "", slashedPath());
    }

    /** The absolute path as URLs have it: with a slash first, and last too for a directory. */
    private String slashedPath() {
        String slashed = getAbsolutePath().replace(separatorChar, '/');
        slashed = slashed.startsWith("/") ? slashed : "/" + slashed;
        return slashed.endsWith("/") || !Files.isVisibleDirectory(pathOrHere()) ? slashed : slashed + "/";
    }

    private long query(int question) {
        return Files.query(pathOrHere(), question);
    }

    private String pathOrHere() {
        return path.isEmpty() ? "." : path;
    }

    public boolean exists() {
        return query(Files.KIND) != Files.MISSING;
    }

    public boolean isFile() {
        return query(Files.KIND) == Files.FILE;
    }

    public boolean isDirectory() {
        return query(Files.KIND) == Files.DIRECTORY;
    }

    public boolean canRead() {
        return query(Files.READABLE) != 0;
    }

    public boolean canWrite() {
        return query(Files.WRITABLE) != 0;
    }

    public long length() {
        return query(Files.LENGTH);
    }

    public long lastModified() {
        return query(Files.MODIFIED);
    }

    public boolean canExecute() {
        try {
            call().act(FileCall.MAY_EXECUTE);
            return true;
        } catch (IOException refusal) {
            return false;
        }
    }

    public boolean isHidden() {
        if (!Paths.IS_WINDOWS) {
            return getName().startsWith(".");
        }
        long[] details = call().knownDetails(true);
        return details != null && (details[FileCall.DOS_ATTRIBUTES] & 2) != 0;
    }

    private FileCall call() {
        return new FileCall(pathOrHere());
    }

    private boolean change(int what, long value, int nanos) {
        try {
            call().change(true, what, value, nanos);
            return true;
        } catch (IOException refusal) {
            return false;
        }
    }

    public boolean setLastModified(long time) {
        if (time < 0) {
            throw new IllegalArgumentException("Negative time");
        }
        return change(FileCall.SET_MODIFIED, time / 1000, (int) (time % 1000) * 1_000_000);
    }

    /** Takes a bit of the owner's. Windows can withhold only writing. */
    private boolean permit(int bit, boolean isAllowed, boolean ownerOnly) {
        long[] details = call().knownDetails(true);
        if (details == null || Paths.IS_WINDOWS && bit != 0200) {
            return details != null && isAllowed;
        }
        int bits = ownerOnly ? bit : bit | bit >> 3 | bit >> 6;
        long mode = details[FileCall.MODE] & 07777;
        return change(FileCall.SET_PERMISSIONS, isAllowed ? mode | bits : mode & ~bits, 0);
    }

    public boolean setReadOnly() {
        return permit(0200, false, false);
    }

    public boolean setReadable(boolean readable) {
        return setReadable(readable, true);
    }

    public boolean setReadable(boolean readable, boolean ownerOnly) {
        return permit(0400, readable, ownerOnly);
    }

    public boolean setWritable(boolean writable) {
        return setWritable(writable, true);
    }

    public boolean setWritable(boolean writable, boolean ownerOnly) {
        return permit(0200, writable, ownerOnly);
    }

    public boolean setExecutable(boolean executable) {
        return setExecutable(executable, true);
    }

    public boolean setExecutable(boolean executable, boolean ownerOnly) {
        return permit(0100, executable, ownerOnly);
    }

    private long space(int what) {
        try {
            return call().space(what);
        } catch (IOException unknown) {
            return 0;
        }
    }

    public long getTotalSpace() {
        return space(FileCall.TOTAL);
    }

    public long getFreeSpace() {
        return space(FileCall.FREE);
    }

    public long getUsableSpace() {
        return space(FileCall.USABLE);
    }

    public static File[] listRoots() {
        if (!Paths.IS_WINDOWS) {
            return new File[] {new File(separator)};
        }
        List<File> drives = new ArrayList<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            if (Files.isVisibleDirectory(letter + ":\\")) {
                drives.add(new File(letter + ":\\"));
            }
        }
        return drives.toArray(new File[0]);
    }

    public Path toPath() {
        return Path.of(path);
    }

    public void deleteOnExit() {
        ExitDeletions.add(path);
    }

    public boolean createNewFile() throws IOException {
        return Files.create(path);
    }

    public boolean delete() {
        return Files.delete(path);
    }

    public boolean renameTo(File target) {
        return Files.rename(path, target.path);
    }

    public boolean mkdir() {
        return Files.makeDirectory(path);
    }

    public boolean mkdirs() {
        if (exists()) {
            return false;
        }
        File target = getAbsoluteFile().resolve();
        File parent = target.getParentFile();
        return mkdir() || parent != null && (parent.mkdirs() || parent.exists()) && target.mkdir();
    }

    public String[] list() {
        return Files.list(pathOrHere());
    }

    public String[] list(FilenameFilter filter) {
        String[] names = list();
        if (names == null || filter == null) {
            return names;
        }
        List<String> accepted = new ArrayList<>();
        for (String name : names) {
            if (filter.accept(this, name)) {
                accepted.add(name);
            }
        }
        return accepted.toArray(new String[0]);
    }

    public File[] listFiles() {
        return listFiles((FileFilter) null);
    }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles(file -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        if (names == null) {
            return null;
        }
        List<File> accepted = new ArrayList<>();
        for (String name : names) {
            File file = new File(path.isEmpty() ? null : path, name);
            if (filter == null || filter.accept(file)) {
                accepted.add(file);
            }
        }
        return accepted.toArray(new File[0]);
    }

    @Override
    public int compareTo(File other) {
        return Paths.IS_WINDOWS ? path.compareToIgnoreCase(other.path) : path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File && compareTo((File) other) == 0;
    }

    @Override
    public int hashCode() {
        return (Paths.IS_WINDOWS ? path.toLowerCase(Locale.ENGLISH) : path).hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return getPath();
    }
}
