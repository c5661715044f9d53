package java.util.jar;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A ZIP archive with a manifest, and perhaps with versions of its entries. Signatures are not checked. */
public class JarFile extends ZipFile {
    public static final String MANIFEST_NAME = "META-INF/MANIFEST.MF";

    private static final String META_INF = "META-INF/";
    private static final String VERSIONS = "META-INF/versions/";
    private static final String SIGNATURE_ENDING = ".SF";
    private static final int BASE_RELEASE = 8;
    private static final int LARGEST_MANIFEST = 16_000_000;

    private final int release;
    /** False from the start if it is not to be verified, and otherwise null until it is asked. */
    private Boolean isSigned;
    private Manifest manifest;
    private boolean lacksManifest;
    private Boolean isMultiRelease;
    /** The releases up to this one's that have a folder, newest first. */
    private Set<Integer> releases;

    public JarFile(String name) throws IOException {
        this(new File(name));
    }

    public JarFile(String name, boolean verify) throws IOException {
        this(new File(name), verify);
    }

    public JarFile(File file) throws IOException {
        this(file, true, OPEN_READ);
    }

    public JarFile(File file, boolean verify) throws IOException {
        this(file, verify, OPEN_READ);
    }

    public JarFile(File file, boolean verify, int mode) throws IOException {
        super(file, mode);
        release = BASE_RELEASE;
        isSigned = verify ? null : Boolean.FALSE;
    }

    public JarFile(File file, boolean verify, int mode, Runtime.Version version) throws IOException {
        super(file, mode);
        release = Math.max(version.feature(), BASE_RELEASE);
        isSigned = verify ? null : Boolean.FALSE;
    }

    private static Runtime.Version versionOf(int release) {
        return Runtime.Version.parse(Integer.toString(release));
    }

    public static Runtime.Version baseVersion() {
        return versionOf(BASE_RELEASE);
    }

    public static Runtime.Version runtimeVersion() {
        return versionOf(Runtime.version().feature());
    }

    public final Runtime.Version getVersion() {
        return versionOf(isMultiRelease() ? release : BASE_RELEASE);
    }

    public final boolean isMultiRelease() {
        if (isMultiRelease == null) {
            Attributes main = new Attributes();
            try {
                byte[] bytes = manifestBytes();
                new ManifestReader(bytes == null ? new byte[0] : bytes).readHeaders(main);
            } catch (IOException damaged) {
                main.clear();
            }
            isMultiRelease = Boolean.parseBoolean(main.getValue(Attributes.Name.MULTI_RELEASE));
        }
        return isMultiRelease;
    }

    public Manifest getManifest() throws IOException {
        byte[] bytes = manifest == null ? manifestBytes() : null;
        if (bytes != null) {
            manifest = new Manifest(new ByteArrayInputStream(bytes));
        }
        return manifest;
    }

    private byte[] manifestBytes() throws IOException {
        ZipEntry entry = manifestEntry();
        if (entry == null) {
            return null;
        }
        try (InputStream in = super.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(LARGEST_MANIFEST);
            if (in.read() >= 0) {
                throw new IOException("Unsupported size: " + entry.getSize() + " for JarEntry " + entry.getName()
                        + ". Allowed max size: " + LARGEST_MANIFEST + " bytes");
            }
            return bytes;
        }
    }

    /** The case of its name does not count, so a JAR that has none is searched, but only once. */
    private ZipEntry manifestEntry() {
        ZipEntry found = super.getEntry(MANIFEST_NAME);
        if (found == null && !lacksManifest) {
            for (Enumeration<? extends ZipEntry> all = super.entries(); all.hasMoreElements();) {
                ZipEntry entry = all.nextElement();
                found = entry.getName().equalsIgnoreCase(MANIFEST_NAME) ? entry : found;
            }
            lacksManifest = found == null;
        }
        return found;
    }

    static boolean isSignatureFile(String name) {
        return name.regionMatches(true, name.length() - SIGNATURE_ENDING.length(), SIGNATURE_ENDING, 0, SIGNATURE_ENDING.length())
                && name.regionMatches(true, 0, META_INF, 0, META_INF.length()) && name.indexOf('/', META_INF.length()) < 0;
    }

    private boolean hasSignature() {
        if (isSigned == null) {
            boolean isFound = false;
            for (Enumeration<? extends ZipEntry> all = super.entries(); all.hasMoreElements() && !isFound;) {
                isFound = isSignatureFile(all.nextElement().getName());
            }
            isSigned = isFound;
        }
        return isSigned;
    }

    public JarEntry getJarEntry(String name) {
        return (JarEntry) getEntry(name);
    }

    @Override
    public ZipEntry getEntry(String name) {
        ZipEntry entry = super.getEntry(name);
        if (release > BASE_RELEASE && !name.startsWith(META_INF) && isMultiRelease()) {
            for (int candidate : releases()) {
                ZipEntry versioned = super.getEntry(VERSIONS + candidate + "/" + name);
                if (versioned != null) {
                    return new Entry(versioned, name);
                }
            }
        }
        return entry == null ? null : new Entry(entry, entry.getName());
    }

    private Set<Integer> releases() {
        if (releases == null) {
            Set<Integer> found = new TreeSet<>(Collections.reverseOrder());
            for (Enumeration<? extends ZipEntry> all = super.entries(); all.hasMoreElements();) {
                int candidate = releaseOf(all.nextElement().getName());
                if (candidate >= BASE_RELEASE && candidate <= release) {
                    found.add(candidate);
                }
            }
            releases = found;
        }
        return releases;
    }

    /** The number of the folder of versions that a name is in, or -1. */
    private static int releaseOf(String name) {
        int end = name.startsWith(VERSIONS) ? name.indexOf('/', VERSIONS.length()) : -1;
        try {
            return end < 0 ? -1 : Integer.parseInt(name, VERSIONS.length(), end, 10);
        } catch (NumberFormatException notNumber) {
            return -1;
        }
    }

    @Override
    public Enumeration<JarEntry> entries() {
        Enumeration<? extends ZipEntry> all = super.entries();
        return new Enumeration<JarEntry>() {
            public boolean hasMoreElements() {
                return all.hasMoreElements();
            }

            public JarEntry nextElement() {
                ZipEntry entry = all.nextElement();
                return new Entry(entry, entry.getName());
            }
        };
    }

    @Override
    public Stream<JarEntry> stream() {
        return super.stream().map(entry -> new Entry(entry, entry.getName()));
    }

    public Stream<JarEntry> versionedStream() {
        if (!isMultiRelease()) {
            return stream();
        }
        Stream<String> names = super.stream().map(entry -> baseName(entry.getName())).filter(Objects::nonNull);
        return names.distinct().map(this::getJarEntry).filter(Objects::nonNull);
    }

    /** Gives null for a name that does not count in this release. */
    private String baseName(String name) {
        if (!name.startsWith(VERSIONS)) {
            return name;
        }
        int candidate = releaseOf(name);
        String rest = name.substring(name.indexOf('/', VERSIONS.length()) + 1);
        return candidate < 0 || candidate > release || rest.isEmpty() ? null : rest;
    }

    @Override
    public synchronized InputStream getInputStream(ZipEntry entry) throws IOException {
        return super.getInputStream(Objects.requireNonNull(entry, "ze"));
    }

    /** ZipFile knows it by its real name, whatever {@link #getName} says. */
    private final class Entry extends JarEntry {
        private final String foundAs;

        Entry(ZipEntry entry, String foundAs) {
            super(entry);
            this.foundAs = foundAs;
            isSigned = hasSignature();
        }

        @Override
        public String getName() {
            return foundAs;
        }

        @Override
        public Attributes getAttributes() throws IOException {
            Manifest all = getManifest();
            return all == null ? null : all.getAttributes(getName());
        }
    }
}
