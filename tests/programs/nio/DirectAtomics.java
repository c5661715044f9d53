// no-rom: it uses method handles
import static probe.Probe.show;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A direct buffer takes atomic access at aligned places. */
public class DirectAtomics {
    public static void main(String[] args) {
        VarHandle ints = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
        ByteBuffer buffer = ByteBuffer.allocateDirect(16);
        ints.setVolatile(buffer, 4, -2);
        show("compare", () -> ints.compareAndSet(buffer, 4, 2, 9) + " " + ints.compareAndSet(buffer, 4, -2, 7));
        show("update", () -> ints.getAndAdd(buffer, 4, 250) + " " + ints.getAcquire(buffer, 4) + " " + buffer.get(5));
        show("misaligned", () -> ints.getVolatile(buffer.slice(1, 8), 0));
    }
}
