import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What calls the host. */
public class Natives {
    static native String mixed(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text);

    static native int twice(int value);

    static native long twice(long value);

    static native Natives[] repeat(Natives element, int count);

    static native Natives make();

    static native void fill(int[] pixels);

    static native void raise(String type) throws IOException;

    static native int down(int depth);

    static native String fetch(String name) throws IOException;

    static native int nextEvent();

    native int scaled(int value);

    int factor = 3;

    static int up(int depth) {
        return depth == 0 ? 0 : 1 + down(depth - 1);
    }

    static String catching(String type) {
        try {
            raise(type);
            return "nothing";
        } catch (Custom custom) {
            return custom.describe();
        } catch (Bare bare) {
            return bare.describe();
        } catch (IOException | RuntimeException | Error other) {
            return other.toString();
        }
    }

    static String fetchBoth() throws InterruptedException, IOException {
        List<String> results = new ArrayList<>();
        Thread other = new Thread(() -> {
            try {
                results.add(fetch("second") + Thread.interrupted());
            } catch (IOException failure) {
                results.add(failure.getMessage());
            }
        });
        other.start();
        Thread.yield();
        other.interrupt();
        results.add(fetch("first"));
        other.join();
        return results.toString();
    }

    static long sumEvents(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += nextEvent();
        }
        return sum;
    }

    static class Custom extends IOException {
        static String prefix = "initialised".toUpperCase();

        final int length;

        Custom(String message) {
            super(message + "!");
            length = message.length();
        }

        String describe() {
            return prefix + " " + getMessage() + " " + length + " " + getStackTrace()[0].getMethodName();
        }
    }

    static class Bare extends IOException {
        static String prefix = "also".toUpperCase();

        String describe() {
            return prefix + " " + getMessage();
        }
    }
}
