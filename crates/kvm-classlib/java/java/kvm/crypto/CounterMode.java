package java.kvm.crypto;

import java.util.Arrays;
import javax.crypto.ShortBufferException;

/** CTR, which gives a byte for each byte. */
class CounterMode extends Mode {
    private final int operation;
    private final byte[] first;
    /** The mask of the block that is partly used. */
    private byte[] mask;
    private int used;

    CounterMode(byte[] key, int operation, byte[] first) {
        super(key);
        this.operation = operation;
        this.first = first;
        restart();
    }

    final void restart() {
        chain = first.clone();
        used = BLOCK;
    }

    @Override
    int updateLength(int length) {
        return length;
    }

    @Override
    int finalLength(int length) {
        return length;
    }

    @Override
    byte[] update(byte[] input, int offset, int length) {
        byte[] output = Arrays.copyOfRange(input, offset, offset + length);
        mask(output, length);
        return output;
    }

    final void mask(byte[] bytes, int length) {
        int done = 0;
        for (; done < length && used < BLOCK; done++) {
            bytes[done] ^= mask[used++];
        }
        int whole = length - done & -BLOCK;
        transform(operation, chain, bytes, done, whole);
        done += whole;
        if (done < length) {
            mask = new byte[BLOCK];
            transform(operation, chain, mask, 0, BLOCK);
            for (used = 0; done < length; done++) {
                bytes[done] ^= mask[used++];
            }
        }
    }

    @Override
    byte[] finish(byte[] input, int offset, int length, int room) throws ShortBufferException {
        checkRoom(length, room);
        byte[] output = update(input, offset, length);
        restart();
        return output;
    }
}
