package lib;

/** Has no main method. */
public class Helper {
    public static String name() {
        return "helper";
    }
}
