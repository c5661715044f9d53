package java.kvm.files;

import java.io.File;
import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A volume of the host. Its name and type are known where there is a table of mounts, as on Linux. */
final class HostStore extends FileStore {
    private final String top;
    private final String name;
    private final String type;

    private HostStore(String top, String name, String type) {
        this.top = top;
        this.name = name;
        this.type = type;
    }

    static List<FileStore> all() {
        List<FileStore> stores = new ArrayList<>();
        try {
            for (String line : Files.readAllLines(Path.of("/proc/mounts"))) {
                String[] words = line.split(" ");
                stores.add(new HostStore(words[1].replace("\\040", " "), words[0], words[2]));
            }
        } catch (IOException noTable) {
            for (File root : File.listRoots()) {
                stores.add(new HostStore(root.getPath(), root.getPath(), "unknown"));
            }
        }
        return stores;
    }

    /** A later mount hides an earlier one. */
    static FileStore of(Path path) throws IOException {
        Path real = path.toRealPath();
        HostStore found = new HostStore(real.getRoot().toString(), real.getRoot().toString(), "unknown");
        for (FileStore each : all()) {
            HostStore store = (HostStore) each;
            if (store.top.length() >= found.top.length() && real.startsWith(store.top)) {
                found = store;
            }
        }
        return found;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String type() {
        return type;
    }

    private long measure(int what) throws IOException {
        return new FileCall(top).space(what);
    }

    @Override
    public boolean isReadOnly() {
        try {
            return measure(FileCall.IS_READ_ONLY) != 0;
        } catch (IOException unknown) {
            return false;
        }
    }

    @Override
    public long getTotalSpace() throws IOException {
        return measure(FileCall.TOTAL);
    }

    @Override
    public long getUsableSpace() throws IOException {
        return measure(FileCall.USABLE);
    }

    @Override
    public long getUnallocatedSpace() throws IOException {
        return measure(FileCall.FREE);
    }

    @Override
    public long getBlockSize() throws IOException {
        long size = measure(FileCall.BLOCK);
        return size > 0 ? size : super.getBlockSize();
    }

    @Override
    public boolean supportsFileAttributeView(Class<? extends FileAttributeView> view) {
        return supportsFileAttributeView(HostView.nameOf(view));
    }

    @Override
    public boolean supportsFileAttributeView(String view) {
        return HostFileSystem.get().supportedFileAttributeViews().contains(view);
    }

    @Override
    public <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> view) {
        Objects.requireNonNull(view);
        return null;
    }

    @Override
    public Object getAttribute(String attribute) throws IOException {
        int what = List.of("totalSpace", "unallocatedSpace", "usableSpace").indexOf(attribute);
        if (what < 0) {
            throw new UnsupportedOperationException("'" + attribute + "' not recognized");
        }
        return measure(FileCall.TOTAL + what);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HostStore && top.equals(((HostStore) other).top);
    }

    @Override
    public int hashCode() {
        return top.hashCode();
    }

    @Override
    public String toString() {
        return top + " (" + name + ")";
    }
}
