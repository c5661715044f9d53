package java.util.zip;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the entries of an archive in any order, by way of its directory. */
public class ZipFile implements ZipConstants, Closeable {
    public static final int OPEN_READ = 1;
    public static final int OPEN_DELETE = 4;

    private static final int LARGEST_BUFFER = 8192;

    private final File file;
    private final Archive archive;
    /** Null once closed. */
    private Directory directory;
    /** Some systems cannot delete a file while it is open. */
    private boolean deletesOnClose;

    public ZipFile(String name) throws IOException {
        this(new File(name));
    }

    public ZipFile(String name, Charset charset) throws IOException {
        this(new File(name), charset);
    }

    public ZipFile(File file) throws ZipException, IOException {
        this(file, OPEN_READ);
    }

    public ZipFile(File file, Charset charset) throws IOException {
        this(file, OPEN_READ, charset);
    }

    public ZipFile(File file, int mode) throws IOException {
        this(file, mode, StandardCharsets.UTF_8);
    }

    public ZipFile(File file, int mode, Charset charset) throws IOException {
        if ((mode & ~OPEN_DELETE) != OPEN_READ) {
            throw new IllegalArgumentException("Illegal mode: 0x" + Integer.toHexString(mode));
        }
        this.file = new File(file.getPath());
        Objects.requireNonNull(charset, "charset");
        archive = new Archive(this.file);
        deletesOnClose = (mode & OPEN_DELETE) != 0 && !this.file.delete();
        try {
            directory = new Directory(archive, charset);
        } finally {
            if (directory == null) {
                archive.close();
            }
        }
    }

    private Directory directory() {
        Directory open = directory;
        if (open == null) {
            throw new IllegalStateException("zip file closed");
        }
        return open;
    }

    public String getName() {
        return file.getPath();
    }

    public String getComment() {
        return directory().comment;
    }

    public int size() {
        return directory().size();
    }

    public ZipEntry getEntry(String name) {
        Objects.requireNonNull(name, "name");
        Directory open = directory();
        int index = open.indexOf(name);
        if (index < 0 && !name.isEmpty() && !name.endsWith("/")) {
            index = open.indexOf(name.concat("/"));
        }
        return index < 0 ? null : open.entry(index);
    }

    public Enumeration<? extends ZipEntry> entries() {
        return new Entries(directory().size());
    }

    public Stream<? extends ZipEntry> stream() {
        return IntStream.range(0, directory().size()).mapToObj(index -> directory().entry(index));
    }

    public InputStream getInputStream(ZipEntry entry) throws IOException {
        Objects.requireNonNull(entry, "entry");
        Directory open = directory();
        int index = open.indexOf(entry);
        if (index < 0) {
            return null;
        }
        Bytes bytes = new Bytes(open.position(index), open.compressedSize(index));
        return open.method(index) == ZipEntry.STORED ? bytes : new Inflated(bytes, open.size(index));
    }

    @Override
    public void close() throws IOException {
        directory = null;
        archive.close();
        if (deletesOnClose) {
            deletesOnClose = false;
            file.delete();
        }
    }

    @Override
    public String toString() {
        return file.getName() + "@" + Integer.toHexString(System.identityHashCode(this));
    }

    private final class Entries implements Enumeration<ZipEntry>, Iterator<ZipEntry> {
        private final int count;
        private int next;

        Entries(int count) {
            this.count = count;
        }

        public boolean hasNext() {
            return next < count;
        }

        public ZipEntry next() {
            Directory open = directory();
            if (next >= count) {
                throw new NoSuchElementException();
            }
            return open.entry(next++);
        }

        public boolean hasMoreElements() {
            return hasNext();
        }

        public ZipEntry nextElement() {
            return next();
        }
    }

    /** The bytes of an entry as the file has them. */
    private final class Bytes extends InputStream {
        /** That of the local header, until it has been read. */
        private long position;
        private boolean isPastHeader;
        long remaining;
        private final byte[] single = new byte[1];

        Bytes(long header, long length) {
            position = header;
            remaining = length;
        }

        private void prepare() throws IOException {
            if (directory == null) {
                throw new ZipException("ZipFile closed");
            }
            if (!isPastHeader) {
                byte[] header = archive.readFully(position, LOCHDR);
                if (Header.u32(header, 0) != LOCSIG) {
                    throw new ZipException("ZipFile invalid LOC header (bad signature)");
                }
                position += LOCHDR + Header.u16(header, LOCNAM) + Header.u16(header, LOCEXT);
                isPastHeader = true;
            }
        }

        @Override
        public int read() throws IOException {
            return Streams.readByte(this, single);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            prepare();
            if (remaining == 0 || length == 0) {
                return remaining == 0 ? -1 : 0;
            }
            int count = archive.read(position, bytes, offset, (int) Math.min(length, remaining));
            if (count > 0) {
                position += count;
                remaining -= count;
            }
            return count;
        }

        @Override
        public long skip(long count) throws IOException {
            prepare();
            long skipped = Math.max(Math.min(count, remaining), 0);
            position += skipped;
            remaining -= skipped;
            return skipped;
        }

        @Override
        public int available() {
            return directory == null ? 0 : (int) Math.min(remaining, Integer.MAX_VALUE);
        }

        @Override
        public void close() {
            remaining = 0;
        }
    }

    /** A deflated entry. Its inflater goes as soon as the last byte is out, since many programs close nothing. */
    private final class Inflated extends InflaterInputStream {
        private long remaining;

        Inflated(Bytes bytes, long size) {
            super(bytes, new Inflater(true), (int) Math.max(Math.min(bytes.remaining, LARGEST_BUFFER), 1));
            ownsInflater = true;
            remaining = size;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Streams.checkOpen(directory == null);
            int count = super.read(bytes, offset, length);
            remaining -= Math.max(count, 0);
            if (inf.finished()) {
                inf.end();
            }
            return count;
        }

        @Override
        public int available() {
            return isClosed || directory == null ? 0 : (int) Math.max(Math.min(remaining, Integer.MAX_VALUE), 0);
        }
    }
}
