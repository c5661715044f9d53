package java.kvm.crypto;

import java.kvm.security.Primitives;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** ECB, CBC, CFB and OFB, which hold input back until it fills a block. */
final class BlockMode extends Mode {
    private final int operation;
    private final byte[] iv;
    private final boolean pads;
    private final boolean unpads;
    private final byte[] held = new byte[2 * BLOCK];
    private int heldCount;

    BlockMode(byte[] key, int operation, byte[] iv, boolean isPadded, boolean encrypts) {
        super(key);
        this.operation = operation;
        this.iv = iv;
        pads = isPadded && encrypts;
        unpads = isPadded && !encrypts;
        chain = iv.clone();
    }

    /** The last whole block may be padding. */
    @Override
    int updateLength(int length) {
        return Math.max(Math.addExact(heldCount, length) - (unpads ? BLOCK : 0), 0) & -BLOCK;
    }

    @Override
    int finalLength(int length) {
        int total = Math.addExact(heldCount, length);
        return pads ? Math.addExact(total & -BLOCK, BLOCK) : total;
    }

    /** What is held and then the input, cut or filled with zeros to a size. */
    private byte[] joined(byte[] input, int offset, int length, int size) {
        byte[] bytes = new byte[size];
        System.arraycopy(held, 0, bytes, 0, Math.min(heldCount, size));
        if (size > heldCount) {
            System.arraycopy(input, offset, bytes, heldCount, Math.min(length, size - heldCount));
        }
        return bytes;
    }

    @Override
    byte[] update(byte[] input, int offset, int length) {
        byte[] output = joined(input, offset, length, updateLength(length));
        int kept = Math.max(heldCount - output.length, 0);
        int added = heldCount + length - output.length - kept;
        System.arraycopy(held, heldCount - kept, held, 0, kept);
        System.arraycopy(input, offset + length - added, held, kept, added);
        heldCount = kept + added;
        transform(operation, chain, output, 0, output.length);
        return output;
    }

    @Override
    byte[] finish(byte[] input, int offset, int length, int room) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException {
        int size = finalLength(length);
        if (size % BLOCK != 0 && (unpads || operation <= Primitives.CBC_DECRYPT)) {
            restart();
            throw new IllegalBlockSizeException(unpads
                    ? "Input length must be multiple of 16 when decrypting with padded cipher"
                    : "Input length not multiple of 16 bytes");
        }
        byte[] output = joined(input, offset, length, size + BLOCK - 1 & -BLOCK);
        if (pads) {
            Arrays.fill(output, heldCount + length, size, (byte) (size - heldCount - length));
        }
        transform(operation, chain.clone(), output, 0, output.length);
        if (unpads && size > 0) {
            size -= paddingOf(output);
        }
        checkRoom(size, room);
        restart();
        return size == output.length ? output : Arrays.copyOf(output, size);
    }

    /** It reads the whole block, whatever it finds. */
    private int paddingOf(byte[] plain) throws BadPaddingException {
        int count = plain[plain.length - 1] & 0xFF;
        int faults = (count - 1 | BLOCK - count) >> 31;
        for (int i = 0; i < BLOCK; i++) {
            faults |= (plain[plain.length - 1 - i] & 0xFF ^ count) & i - count >> 31;
        }
        if (faults != 0) {
            restart();
            throw new BadPaddingException(
                    "Given final block not properly padded."
                    + " Such issues can arise if a bad key is used during decryption.");
        }
        return count;
    }

    private void restart() {
        heldCount = 0;
        chain = iv.clone();
    }
}
