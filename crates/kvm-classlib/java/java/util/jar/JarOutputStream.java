package java.util.jar;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a JAR. Its first entry gets the mark by which tools tell a JAR from any other ZIP archive. */
public class JarOutputStream extends ZipOutputStream {
    /** An empty block of the extra field has this tag. */
    private static final int MARK = 0xCAFE;
    private static final int BLOCK_HEADER = 4;

    private boolean isMarked;

    public JarOutputStream(OutputStream out) throws IOException {
        super(out);
    }

    public JarOutputStream(OutputStream out, Manifest manifest) throws IOException {
        super(out);
        Objects.requireNonNull(manifest, "man");
        putNextEntry(new ZipEntry(JarFile.MANIFEST_NAME));
        manifest.write(this);
        closeEntry();
    }

    @Override
    public void putNextEntry(ZipEntry entry) throws IOException {
        byte[] extra = entry.getExtra() == null ? new byte[0] : entry.getExtra();
        if (!isMarked && !hasMark(extra)) {
            ByteBuffer marked = ByteBuffer.allocate(BLOCK_HEADER + extra.length).order(ByteOrder.LITTLE_ENDIAN);
            entry.setExtra(marked.putInt(MARK).put(extra).array());
        }
        isMarked = true;
        super.putNextEntry(entry);
    }

    private static boolean hasMark(byte[] extra) {
        ByteBuffer blocks = ByteBuffer.wrap(extra).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + BLOCK_HEADER <= extra.length; at += BLOCK_HEADER + blocks.getChar(at + 2)) {
            if (blocks.getChar(at) == MARK) {
                return true;
            }
        }
        return false;
    }
}
