package java.util.stream;

import java.kvm.Source;

/** The stage of {@code skip} and {@code limit}. It asks for no element beyond the last that it passes on. */
final class Slice extends Stage {
    static final long UNLIMITED = Long.MAX_VALUE;
    private long skipped;
    private long left;
    private boolean wanted;

    Slice(Source<?> upstream, long skipped, long left) {
        super(upstream, OBSERVES);
        this.skipped = skipped;
        this.left = left;
    }

    boolean pull(boolean last) {
        wanted = true;
        if (left != 0) {
            super.pull(last);
        }
        return wanted;
    }

    public boolean push(Object element) {
        if (skipped != 0) {
            skipped--;
            return true;
        }
        return --left != 0 & (wanted = next.push(element));
    }

    public boolean push(long element) {
        if (skipped != 0) {
            skipped--;
            return true;
        }
        return --left != 0 & (wanted = next.push(element));
    }

    public long estimateSize() {
        long size = upstream.estimateSize();
        return hasCharacteristics(SIZED) ? Math.max(0, Math.min(size - skipped, left)) : size;
    }
}
