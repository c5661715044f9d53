package java.util.zip;

/** The extra field of an entry: a row of blocks, each with a tag and a size. */
final class Extras {
    static final int BLOCK_HEADER = 4;

    // The tags.
    static final int ZIP64 = 0x0001;
    static final int NTFS_TIMES = 0x000a;
    static final int UNIX_TIMES = 0x5455;

    private Extras() {}

    /** The size of the block at a place, with its header, or 0 if there is no whole block before the end. */
    static int blockLength(byte[] bytes, int at, int end) {
        int length = end - at < BLOCK_HEADER ? 0 : BLOCK_HEADER + Header.u16(bytes, at + 2);
        return length <= end - at ? length : 0;
    }

    /** Where the data of the first block with this tag begin, or -1. */
    static int find(byte[] bytes, int start, int end, int tag) {
        for (int at = start, length; (length = blockLength(bytes, at, end)) > 0; at += length) {
            if (Header.u16(bytes, at) == tag) {
                return at + BLOCK_HEADER;
            }
        }
        return -1;
    }

    /** The size of the data that {@link #find} has found. */
    static int dataLength(byte[] bytes, int data) {
        return Header.u16(bytes, data - 2);
    }

    /** Copies all but the blocks that a writer makes anew. */
    static void copyOthers(byte[] extra, Header target) {
        int at = 0;
        for (int length; (length = blockLength(extra, at, extra.length)) > 0; at += length) {
            int tag = Header.u16(extra, at);
            if (tag != ZIP64 && tag != UNIX_TIMES) {
                target.write(extra, at, length);
            }
        }
        target.write(extra, at, extra.length - at);
    }
}
