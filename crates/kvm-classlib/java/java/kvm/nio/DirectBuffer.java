package java.kvm.nio;

import java.kvm.io.OpenFile;
import java.nio.MappedByteBuffer;

/** What the library's channels need of a direct buffer, and programs do not get. */
public interface DirectBuffer {
    byte[] memory();

    int memoryOffset();

    /** Makes a buffer over part of a file. Only classes of {@code java.nio} can be buffers. */
    MappedByteBuffer mapping(OpenFile file, long start, int size, boolean readOnly);
}
