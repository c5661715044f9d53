package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.LastHook;
import java.kvm.io.Channel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The shutdown hooks. There is an instance only once a program has added one, so other programs reach none of this. */
final class Shutdown implements Runnable {
    private final Set<Thread> hooks = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Null if there is none. */
    private Runnable last;
    private boolean hasBegun;

    private Shutdown() {}

    static synchronized Shutdown get() {
        if (Runtime.shutdown == null) {
            Runtime.shutdown = new Shutdown();
            listenForExitRequest();
        }
        return (Shutdown) Runtime.shutdown;
    }

    /** Has Ctrl-C and its like do what {@link System#exit} does, where the host passes them on. */
    private static void listenForExitRequest() {
        InputStream requests;
        try {
            requests = Channel.open(Channel.EXIT_REQUESTS, "", 0).input(1);
        } catch (IOException notPassedOn) {
            return;
        }
        // If this fails, the channel closes once it is collected, and a request then ends the process at once again.
        Thread.startService("Signal Dispatcher", () -> {
            try {
                int status = requests.read();
                if (status >= 0) {
                    System.exit(status);
                }
            } catch (IOException failure) {
                throw new InternalError(failure);
            }
        });
    }

    synchronized void add(Thread hook) {
        if (hook instanceof LastHook) {
            last = hook;
            return;
        }
        checkNotBegun();
        if (hook.isAlive()) {
            throw new IllegalArgumentException("Hook already running");
        }
        if (!hooks.add(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
    }

    synchronized boolean remove(Thread hook) {
        checkNotBegun();
        if (hook == null) {
            throw new NullPointerException();
        }
        return hooks.remove(hook);
    }

    private void checkNotBegun() {
        if (hasBegun) {
            throw new IllegalStateException("Shutdown in progress");
        }
    }

    /** Runs the hooks side by side, and waits for them. A caller that comes meanwhile waits for good. */
    @Override
    public void run() {
        List<Thread> running = begin();
        for (Thread hook : running) {
            try {
                hook.start();
            } catch (RuntimeException | Error cannotStart) {
                // The other hooks must still run, and the program must still end.
            }
        }
        for (Thread hook : running) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException ignored) {
                    // Nothing stops a shutdown.
                }
            }
        }
        Runnable lastHook = last;
        last = null;
        if (lastHook != null) {
            lastHook.run();
        }
        end();
    }

    private synchronized List<Thread> begin() {
        while (hasBegun) {
            try {
                wait();
            } catch (InterruptedException ignored) {
                // Nothing stops a shutdown.
            }
        }
        hasBegun = true;
        return new ArrayList<>(hooks);
    }

    /** A host can run another program in the same VM. */
    private synchronized void end() {
        hooks.clear();
        hasBegun = false;
    }
}
