package javax.microedition.midlet;

import java.kvm.io.WebProtocol;
import java.kvm.midp.Bridge;
import java.kvm.midp.Device;
import java.kvm.midp.Events;
import java.kvm.midp.Keys;

/** The main class of a VM that runs a MIDlet. Its thread reads input, and so works while a callback does not return. */
final class Lifecycle {
    /** How long startApp may keep events from a screen. Some games run their whole loop in it. */
    private static final int START_PATIENCE = 500;
    /** How long the MIDlet has to end, once the user has closed it. */
    private static final int CLOSE_PATIENCE = 3000;
    /** How much of that a callback that does not return may take, before destroyApp is called beside it. */
    private static final int CALLBACK_PATIENCE = 2000;
    private static final int REPEAT_DELAY = 500;
    private static final int REPEAT_PERIOD = 80;
    private static final int FAILURE = 1;

    private static MIDlet midlet;
    private static boolean isActive;
    /** Whether the MIDlet's constructor or its first startApp is holding up events. */
    private static boolean isStarting;
    /** The one thread that may construct a MIDlet. */
    private static Thread starter;
    private static int exitStatus;
    private static boolean isDestroyed;

    private Lifecycle() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        Class.forName("javax.microedition.lcdui.Display");
        WebProtocol.registerAll();
        isStarting = true;
        Events.post(Lifecycle::launch);
        Events.start();
        new Thread(Lifecycle::watchStart, "start").start();
        readInput();
        if (isStarting) {
            Events.start();
        }
        Events.post(() -> destroy(0));
        rest(CALLBACK_PATIENCE);
        new Thread(() -> destroy(0), "destroy").start();
        rest(CLOSE_PATIENCE - CALLBACK_PATIENCE);
        Device.warn("the MIDlet did not end when asked to");
        System.exit(0);
    }

    private static void watchStart() {
        do {
            rest(START_PATIENCE);
        } while (isStarting && !Bridge.lcdui().hasScreen());
        if (isStarting) {
            isStarting = false;
            Events.start();
        }
    }

    private static void rest(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException ignored) {
            // The MIDlet has none of the threads that rest here.
        }
    }

    /** Returns when the user closes the MIDlet. */
    private static void readInput() {
        while (true) {
            int input = Device.nextInput();
            int kind = input >>> 28;
            int number = input << 4 >> 4;
            if (kind == Device.CLOSE) {
                return;
            } else if (kind == Device.KEY_DOWN) {
                if (Keys.press(number)) {
                    deliver(kind, number, 0);
                    repeat(number, Keys.serial(), REPEAT_DELAY);
                }
            } else if (kind == Device.TEXT || kind == Device.KEY_UP && Keys.release(number)) {
                deliver(kind, number, 0);
            } else if (kind != Device.KEY_UP) {
                deliver(kind, number >> 14, number << 18 >> 18);
            }
        }
    }

    private static void deliver(int kind, int first, int second) {
        if (kind == Device.KEY_DOWN || kind == Device.POINTER_DOWN) {
            resume();
        }
        Events.post(() -> Bridge.lcdui().deliver(kind, first, second));
    }

    /** Each repeat asks for the next, so they do not pile up behind a slow callback. */
    private static void repeat(int key, int serial, int delay) {
        Events.postAfter(delay, () -> {
            if (Keys.serial() == serial) {
                repeat(key, serial, REPEAT_PERIOD);
                Bridge.lcdui().deliver(Device.KEY_REPEAT, key, 0);
            }
        });
    }

    private static void launch() {
        String name = Device.midletClass();
        starter = Thread.currentThread();
        // A key must not start a MIDlet that is half made.
        isActive = true;
        try {
            Class<?> type = Class.forName(name);
            if (!MIDlet.class.isAssignableFrom(type)) {
                Device.warn("cannot start " + name + ": it does not extend MIDlet");
                System.exit(FAILURE);
            }
            type.newInstance();
        } catch (Throwable thrown) {
            boolean isAbsent = thrown instanceof ClassNotFoundException && name.equals(thrown.getMessage());
            Device.warn("cannot start " + name + (isAbsent ? ": the JAR has no such class" : ": " + thrown));
            if (!isAbsent) {
                thrown.printStackTrace();
            }
            System.exit(FAILURE);
        }
        isActive = false;
        start();
        isStarting = false;
    }

    private static void start() {
        if (isActive) {
            return;
        }
        isActive = true;
        try {
            midlet.startApp();
        } catch (MIDletStateChangeException notNow) {
            isActive = false;
            Device.warn("the MIDlet cannot start now, and a key tries again: " + notNow);
        } catch (Throwable thrown) {
            Events.report(thrown);
            // With nothing to show, there is no game to go on with.
            if (!Bridge.lcdui().hasScreen()) {
                destroy(FAILURE);
            }
        }
    }

    /** Gives true once. */
    private static synchronized boolean beginDestroying() {
        boolean isFirst = !isDestroyed;
        isDestroyed = true;
        return isFirst;
    }

    private static void destroy(int status) {
        if (!beginDestroying()) {
            return;
        }
        exitStatus = status;
        try {
            if (midlet != null) {
                midlet.destroyApp(true);
            }
        } catch (MIDletStateChangeException ignored) {
            // The end is unconditional.
        } catch (Throwable thrown) {
            Events.report(thrown);
        }
        System.exit(status);
    }

    static void adopt(MIDlet made) {
        if (midlet != null || Thread.currentThread() != starter) {
            throw new SecurityException("A MIDlet cannot make another");
        }
        midlet = made;
    }

    /** The caller goes on for a moment, as on a phone: some games save after this call. */
    static void destroyed() {
        beginDestroying();
        Events.post(() -> System.exit(exitStatus));
        new Thread(() -> {
            rest(START_PATIENCE);
            System.exit(exitStatus);
        }, "exit").start();
    }

    static void paused() {
        isActive = false;
    }

    static void resume() {
        if (!isActive) {
            Events.post(Lifecycle::start);
        }
    }
}
