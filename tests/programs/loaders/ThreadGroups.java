// no-rom: it makes a class loader
import java.util.Arrays;
import probe.Probe;

/** What a thread has from the one that made it: a group, and a context loader. */
public class ThreadGroups {
    private static String describe(Thread thread) {
        ClassLoader loader = thread.getContextClassLoader();
        return thread.toString().replaceAll("#[0-9]+", "#") + " " + (loader == null ? null : loader.getName());
    }

    private static void run(Thread thread) throws InterruptedException {
        thread.start();
        thread.join();
    }

    public static void main(String[] args) throws Exception {
        Thread main = Thread.currentThread();
        ThreadGroup top = main.getThreadGroup();
        System.out.println(describe(main) + " " + top + " " + top.getParent() + " " + top.getParent().getParent());
        System.out.println(main.getUncaughtExceptionHandler() == top);
        main.setContextClassLoader(new ClassLoader("mine", null) {});
        System.out.println(describe(new Thread("heir")));
        System.out.println(describe(new Thread(null, null, "no heir", 0, false)));
        main.setContextClassLoader(null);
        System.out.println(describe(new Thread(top, "with none")));

        ThreadGroup outer = new ThreadGroup("outer") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                System.out.println(getName() + " is told of " + thrown + " in " + thread.getName());
            }
        };
        ThreadGroup inner = new ThreadGroup(outer, "inner");
        outer.setMaxPriority(4);
        inner.setMaxPriority(9);
        inner.setMaxPriority(0);
        System.out.println(inner + " " + outer.parentOf(inner) + " " + inner.parentOf(outer) + " " + top.activeGroupCount());
        Thread failing = new Thread(inner, () -> {
            Thread child = new Thread("child");
            child.setPriority(8);
            System.out.println(describe(child) + " " + new ThreadGroup("nested").getParent() + " " + Thread.activeCount());
            throw new IllegalStateException("failed");
        }, "failing");
        System.out.println(describe(failing) + " " + inner.activeCount());
        run(failing);
        System.out.println(describe(failing) + " " + failing.getThreadGroup() + " " + failing.getUncaughtExceptionHandler());

        Thread sleeper = new Thread(inner, () -> Probe.showKind("sleep", () -> Thread.sleep(60_000)), "sleeper");
        sleeper.start();
        Thread[] found = new Thread[3];
        System.out.println(outer.activeCount() + " " + outer.enumerate(found, false) + " " + outer.enumerate(found));
        System.out.println(found[0].getName() + " " + Thread.enumerate(found) + " " + Thread.enumerate(new Thread[1]));
        System.out.println(Thread.getAllStackTraces().keySet().containsAll(Arrays.asList(main, sleeper)));
        outer.interrupt();
        sleeper.join();

        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.println("by default: " + thrown));
        run(new Thread(new ThreadGroup("plain"), () -> {
            throw new IllegalStateException("passed up");
        }));
        top.setMaxPriority(3);
        main.setPriority(7);
        System.out.println(main.getPriority() + " " + inner.getMaxPriority());
        Probe.showKind("no parent", () -> new ThreadGroup(null, "orphan"));
    }
}
