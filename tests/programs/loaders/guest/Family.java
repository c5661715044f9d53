package guest;

import java.util.function.Supplier;

/** Classes with names of one length, which tests swap. */
public class Family {
    public static class Aaa {
        public int first = 1;
    }

    public static class Bbb extends Aaa {}

    public static class Ccc extends Bbb {}

    public static class Zzz {}

    /** It verifies only if a {@code Bbb} is an {@code Aaa}. */
    public static class Widens implements Supplier<Object> {
        private static int read(Aaa value) {
            return value.first;
        }

        @Override
        public Object get() {
            return read(new Bbb());
        }
    }

    public static class Asserts implements Supplier<Object> {
        @Override
        public Object get() {
            assert false : "asserted";
            return "no assertion";
        }
    }

    public static class Finds implements Supplier<Object> {
        @Override
        public Object get() {
            try {
                return Class.forName("guest.Family$Zzz").getClassLoader().getName();
            } catch (ClassNotFoundException missing) {
                return missing;
            }
        }
    }
}
