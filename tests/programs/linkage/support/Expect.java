package support;

/** Prints how an action fails. Messages differ between VMs, so it shows only which names they lack. */
public final class Expect {
    public interface Action {
        void run() throws Exception;
    }

    private Expect() {}

    /** Runs it twice, since a reference that failed to resolve must fail again in the same way. */
    public static void failure(String title, Action action, String... names) {
        System.out.println(title + ": " + outcome(action, names) + ", " + outcome(action, names));
    }

    private static String outcome(Action action, String[] names) {
        try {
            action.run();
            return "no failure";
        } catch (Throwable e) {
            String outcome = e.getClass().getName();
            for (String name : names) {
                if (!String.valueOf(e.getMessage()).contains(name)) {
                    outcome += " without " + name;
                }
            }
            return outcome;
        }
    }
}
