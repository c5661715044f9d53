import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/**
 * Runs the first of the classes that it is given, twice, with a collection between that can unload the first run's.
 * The status is the number of runs that have failed.
 */
public final class Loading {
    private Loading() {}

    private static Class<?> mainClass(int way, String[] names) throws ReflectiveOperationException {
        Guests first = new Guests(names, index -> way == 0 || index % 2 == 0);
        // With way 2, both have a class of some names, which only loader constraints keep apart.
        first.peer = new Guests(names, index -> way == 2 || index % 2 != 0);
        first.peer.peer = first;
        if (way == 3) {
            return MethodHandles.lookup().defineHiddenClass(Guests.resource("guests/0"), false).lookupClass();
        }
        return first.loadClass(names[0]);
    }

    private static int run(int way, String[] names) {
        try {
            Method main = mainClass(way, names).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (Throwable failure) {
            // Traces and messages name code, which may be all that keeps its loader.
            System.gc();
            failure.printStackTrace();
            return 1;
        }
    }

    public static void main(String[] names) {
        int way = Integer.getInteger("way");
        int failures = run(way, names);
        System.gc();
        System.exit(failures + run(way, names));
    }
}
