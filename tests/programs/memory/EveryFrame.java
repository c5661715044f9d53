// no-stress: it needs a large heap, so that full collections are dear
import java.lang.ref.WeakReference;

/** System.gc() may do little when it is called on every frame, but it clears each weak reference on time. */
public class EveryFrame {
    static Object[] level;
    static Object sprite;

    public static void main(String[] args) {
        level = new Object[20_000];
        for (int i = 0; i < level.length; i++) {
            level[i] = new Parcel(i);
        }
        sprite = new Parcel(-1);
        WeakReference<?>[] references = {new WeakReference<>(sprite), null, null};
        for (int frame = 0; frame < 60; frame++) {
            switch (frame) {
                case 20 -> references[1] = new WeakReference<>(new Parcel(frame));
                case 30 -> sprite = null;
                case 40 -> references[2] = new WeakReference<>(level[15_000]);
                case 50 -> level[15_000] = null;
                default -> Litter.drop(4);
            }
            System.gc();
            for (int i = 0; i < references.length; i++) {
                if (references[i] != null && references[i].get() == null) {
                    System.out.println("reference " + i + " was cleared in frame " + frame);
                    references[i] = null;
                }
            }
        }
    }
}
