// flags: -Xmx4m
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;

/** Moves the only reference to an object between old places, by each kind of store, while collections run. */
public class Barriers {
    /** Holds one object, and gives up the one that it held. */
    interface Place {
        Object exchange(Object object);
    }

    static class Field implements Place {
        Object held;

        public Object exchange(Object object) {
            Object old = held;
            held = object;
            return old;
        }
    }

    static class Static implements Place {
        static Object held;

        public Object exchange(Object object) {
            Object old = held;
            held = object;
            return old;
        }
    }

    static class Element implements Place {
        final Object[] held = new Object[300];

        public Object exchange(Object object) {
            Object old = held[299];
            held[299] = object;
            return old;
        }
    }

    static class Filled extends Element {
        public Object exchange(Object object) {
            Object old = held[150];
            Arrays.fill(held, object);
            return old;
        }
    }

    /** Shifts within one array, and copies in from another. */
    static class Copied extends Element {
        public Object exchange(Object object) {
            System.arraycopy(held, 290, held, 0, 10);
            System.arraycopy(new Object[] {object}, 0, held, 299, 1);
            Object old = held[9];
            System.arraycopy(held, 10, held, 9, 1);
            return old;
        }
    }

    /** A copy that has to check the type of each element. */
    static class CheckedCopy implements Place {
        final Parcel[] held = new Parcel[1];

        public Object exchange(Object object) {
            Object old = held[0];
            System.arraycopy(new Object[] {object}, 0, held, 0, 1);
            return old;
        }
    }

    static class ClonedArray implements Place {
        Object[] held = new Object[2];

        public Object exchange(Object object) {
            Object[] copy = held.clone();
            held[1] = object;
            held = held.clone();
            return copy[1];
        }
    }

    static class ClonedObject extends Field implements Cloneable {
        public Object exchange(Object object) {
            try {
                Field copy = (Field) clone();
                held = object;
                return copy.held;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    public static void main(String[] args) {
        List<Object> list = Arrays.asList(new Object[3]);
        Place[] places = {
            new Field(), new Static(), new Element(), new Filled(), new Copied(), new CheckedCopy(), new ClonedArray(),
            new ClonedObject(), new AtomicReference<Object>()::getAndSet, object -> list.set(1, object),
        };
        // The places are at the far end of a chain, so marking reaches them late.
        Object[] chain = {places};
        for (int i = 0; i < 500; i++) {
            chain = new Object[] {chain};
        }
        for (int i = 0; i < places.length; i++) {
            places[i].exchange(new Parcel(i));
        }
        int count = places.length;
        places = null;

        Random random = new Random(1999);
        Object hand = new Parcel(-1);
        long checksum = 0;
        for (int turn = 0; turn < 3000; turn++) {
            hand = placesAtEndOf(chain)[random.nextInt(count)].exchange(hand);
            Litter.drop(8);
            checksum = checksum * 31 + Parcel.open(hand);
            if (random.nextInt(3) == 0) {
                hand = new Parcel(turn);
            }
        }
        System.out.println(checksum);
    }

    static Place[] placesAtEndOf(Object[] chain) {
        while (!(chain instanceof Place[])) {
            chain = (Object[]) chain[0];
        }
        return (Place[]) chain;
    }
}
