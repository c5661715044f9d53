// unix-only: Windows words its errors otherwise, and its locks bar reading
import static java.nio.channels.FileChannel.MapMode.PRIVATE;
import static java.nio.channels.FileChannel.MapMode.READ_ONLY;
import static java.nio.channels.FileChannel.MapMode.READ_WRITE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** Channels of files: positions, transfers, mappings, locks, interrupts, and what they share with streams. */
public class FileChannels {
    static final Path FILE = Path.of("data");

    static ByteBuffer text(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    static void mappings(FileChannel channel) throws IOException {
        MappedByteBuffer first;
        try (FileChannel brief = FileChannel.open(FILE, READ, WRITE)) {
            first = brief.map(READ_WRITE, 2, 30);
        }
        MappedByteBuffer second = channel.map(READ_ONLY, 0, 32);
        MappedByteBuffer own = channel.map(PRIVATE, 0, 8);
        show("grown", () -> channel.size() + " " + first + " " + second);
        show("seen at once", () -> first.putInt(0x41424344) + " " + second.getInt(2) + " " + Files.readString(FILE).substring(0, 8));
        show("and the other way", () -> channel.write(text("zz"), 2) + " " + (char) first.get(0));
        show("views", () -> first.slice(8, 16).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(new long[] {1, -2}).get(1) + " "
                + first.force().get(8) + " " + second.getLong(10));
        show("private", () -> own.put(0, (byte) '#').get(0) + " " + second.get(0));
        show("read-only", () -> second.put((byte) 0));
        show("written from", () -> channel.write(second.slice(0, 4), 40) + " " + channel.read(first.slice(20, 9), 40) + " " + second.get(24));
        show("too far", () -> FileChannel.open(FILE).map(READ_ONLY, 0, 99));
        show("not writable", () -> FileChannel.open(FILE).map(READ_WRITE, 0, 1));
    }

    static void locks(FileChannel channel) throws IOException {
        FileChannel other = FileChannel.open(FILE, READ, WRITE);
        FileLock lock = other.lock(4, 4, false);
        show("overlap", () -> channel.tryLock(7, 0, true));
        show("beside", () -> channel.tryLock(8, 0, true).size() + " " + lock.overlaps(0, 4) + " " + lock.overlaps(0, 0));
        other.close();
        show("closed with its channel", () -> lock.isValid() + " " + channel.lock(0, 8, false).isValid());
        show("exclusive needs writing", () -> FileChannel.open(FILE).lock());
    }

    public static void main(String[] args) throws Exception {
        FileChannel channel = FileChannel.open(FILE, CREATE, READ, WRITE);
        show("gather", () -> channel.write(new ByteBuffer[] {text("abc"), text("defgh").asReadOnlyBuffer()}) + " " + channel.position());
        ByteBuffer[] parts = {ByteBuffer.allocateDirect(3), ByteBuffer.allocate(9)};
        show("scatter", () -> channel.position(1).read(parts) + " " + parts[0].get(2) + " " + parts[1] + channel.read(parts[1]));
        show("beyond the end", () -> channel.write(text("!"), 10) + " " + channel.position() + " " + Files.readString(FILE));
        show("truncate", () -> channel.truncate(99).size() + " " + channel.truncate(6).position());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        show("to", () -> channel.transferTo(2, 99, Channels.newChannel(out)) + " " + out);
        show("from", () -> channel.transferFrom(Channels.newChannel(new ByteArrayInputStream(out.toByteArray())), 6, 3));
        show("negative", () -> channel.read(parts[1], -1));
        show("into read-only", () -> channel.read(text("a").asReadOnlyBuffer(), 0));
        show("append", () -> FileChannel.open(FILE, APPEND).position());
        show("not readable", () -> FileChannel.open(FILE, WRITE).read(parts[1]));
        mappings(channel);
        locks(channel);
        Thread.currentThread().interrupt();
        show("interrupted", channel::size);
        show("after that", () -> Thread.interrupted() + " " + channel.isOpen());
        show("closed", channel::position);

        RandomAccessFile file = new RandomAccessFile("data", "rw");
        show("one position", () -> file.getChannel().position(3).position() + " " + new FileInputStream(file.getFD()).read() + " "
                + file.getFilePointer());
        file.getFD().sync();
        file.getChannel().close();
        show("closed by its channel", () -> file.getFD().valid() + " " + new FileDescriptor().valid());
        show("reading then", file::read);
        new FileOutputStream(FileDescriptor.out).getChannel().write(text("through the descriptor\n"));
        FileChannel.open(Path.of("brief"), CREATE, WRITE, DELETE_ON_CLOSE).close();
        show("deleted on close", () -> Files.exists(Path.of("brief")));
        try (AsynchronousFileChannel later = AsynchronousFileChannel.open(FILE, READ, WRITE)) {
            show("asynchronous", () -> later.write(text("xy"), 1).get() + " " + later.read(parts[1].clear(), 0).get() + " "
                    + (later.lock().get().acquiredBy() == later));
        }

        byte[] large = new byte[600_000];
        new Random(1).nextBytes(large);
        Path copy = Files.copy(Files.write(Path.of("large"), large), Path.of("copy"));
        try (FileInputStream in = new FileInputStream("copy")) {
            show("large", () -> Arrays.equals(in.readAllBytes(), large) + " " + Files.mismatch(copy, Path.of("large")) + " "
                    + Files.newInputStream(copy).readNBytes(500_000).length);
        }
    }
}
