package lib;

/** Has a method that only classes of this package can override. */
public class Local {
    String who() {
        return "Local";
    }

    public String ask() {
        return who();
    }

    /** Opens the method to every package. */
    public static class Opened extends Local {
        @Override
        protected String who() {
            return "Opened";
        }
    }

    /** Overrides it past a class of another package that has its own. */
    public static class Returned extends other.Foreign {
        @Override
        public String who() {
            return "Returned";
        }
    }
}
