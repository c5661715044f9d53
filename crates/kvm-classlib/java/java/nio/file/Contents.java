package java.nio.file;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.BuiltInCharset;
import java.kvm.files.CopyOptions;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.UnmappableCharacterException;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;

/** Reads, writes and compares whole files. */
final class Contents {
    private static final int PIECE = 64 << 10;

    private Contents() {}

    /** Replacing is the quick way, and it shows whether there was anything to report. */
    static String decode(byte[] bytes, Charset charset) throws CharacterCodingException {
        if (charset instanceof BuiltInCharset) {
            String text = new String(bytes, charset);
            if (text.indexOf('\uFFFD') < 0) {
                return text;
            }
        }
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }

    static ByteBuffer encode(CharSequence text, Charset charset) throws CharacterCodingException {
        try {
            return charset.newEncoder().encode(CharBuffer.wrap(text.toString().toCharArray()));
        } catch (MalformedInputException halfOfPair) {
            throw new UnmappableCharacterException(halfOfPair.getInputLength());
        }
    }

    static long mismatch(InputStream first, InputStream second) throws IOException {
        byte[] own = new byte[PIECE];
        byte[] theirs = new byte[PIECE];
        for (long position = 0;; position += PIECE) {
            int count = first.readNBytes(own, 0, PIECE);
            int otherCount = second.readNBytes(theirs, 0, PIECE);
            int place = ByteBuffer.wrap(own, 0, count).mismatch(ByteBuffer.wrap(theirs, 0, otherCount));
            if (place >= 0 || count < PIECE) {
                return place < 0 ? -1 : position + place;
            }
        }
    }

    /** Copies or moves between two providers, with what all of them have. */
    static void transfer(Path source, Path target, boolean isMove, CopyOption[] options) throws IOException {
        CopyOptions wanted = new CopyOptions(options, isMove);
        if (wanted.isAtomic) {
            throw new AtomicMoveNotSupportedException(null, null, "Atomic move between providers is not supported");
        }
        LinkOption[] links = wanted.followsLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
        BasicFileAttributes attributes = Files.readAttributes(source, BasicFileAttributes.class, links);
        if (attributes.isSymbolicLink()) {
            throw new IOException("Copying of symbolic links not supported");
        }
        source.getFileSystem().provider().checkAccess(source, AccessMode.READ);
        if (wanted.replaces) {
            Files.deleteIfExists(target);
        } else if (Files.exists(target)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        if (attributes.isDirectory()) {
            Files.createDirectory(target);
        } else {
            try (InputStream in = Files.newInputStream(source)) {
                Files.copy(in, target);
            }
        }
        if (wanted.keepsAttributes) {
            Files.getFileAttributeView(target, BasicFileAttributeView.class)
                    .setTimes(attributes.lastModifiedTime(), attributes.lastAccessTime(), attributes.creationTime());
            PosixFileAttributeView from = Files.getFileAttributeView(source, PosixFileAttributeView.class);
            PosixFileAttributeView to = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (from != null && to != null) {
                to.setPermissions(from.readAttributes().permissions());
            }
        }
        if (isMove) {
            Files.delete(source);
        }
    }
}
