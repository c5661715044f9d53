import lib.Local;
import other.Foreign;

/** A package-private method is overridden only from its package, or through a method that is. */
public class PackageOverriding {
    static class Through extends Local.Opened {
        @Override
        protected String who() {
            return "Through";
        }
    }

    static class Beyond extends Local.Returned {
        @Override
        public String who() {
            return "Beyond";
        }
    }

    static class Beside extends Foreign {
        @Override
        public String who() {
            return "Beside";
        }
    }

    public static void main(String[] args) {
        for (Local it : new Local[] {new Foreign(), new Beside(), new Through(), new Local.Returned(), new Beyond()}) {
            System.out.println(it.ask() + " " + (it instanceof Foreign ? ((Foreign) it).who() : "-"));
        }
    }
}
